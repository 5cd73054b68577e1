//! Hands the [`Mirror`] to the page, which makes real elements of it.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::game::base::{FrameSet, Mirror, Touch, Touched};

#[wasm_bindgen(js_namespace = ["clewPage", "mirror"])]
extern "C" {
    fn show(json: &str);
    #[wasm_bindgen(js_name = takeFocused)]
    fn take_focused() -> Option<usize>;
    #[wasm_bindgen(js_name = takePressed)]
    fn take_pressed() -> Option<usize>;
}

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, take_touches.in_set(FrameSet::Input))
        .add_systems(Last, send.run_if(resource_changed::<Mirror>));
}

fn take_touches(mut touches: MessageWriter<Touched>) {
    touches.write_batch(take_focused().map(|index| Touched(index, Touch::Focus)));
    touches.write_batch(take_pressed().map(|index| Touched(index, Touch::Press)));
}

fn send(mirror: Res<Mirror>) {
    show(&serde_json::to_string(&*mirror).expect("it is plain data"));
}
