//! Painting a level.

use clew::{
    map::{Pos, Size},
    modes::puzzle::{Brush, Editor, SIDES, Verdict},
    puzzle::{Layout, Level, LevelError, Tile},
};
use strum::VariantArray;

use super::support::*;

fn stroke(editor: &mut Editor, brush: Brush, columns: &[i32]) -> String {
    columns
        .iter()
        .for_each(|&x| editor.paint(brush, Pos::new(x, 1)));
    editor.end_stroke();
    (1..8)
        .map(|x| editor.layout().get(Pos::new(x, 1)).symbol())
        .collect()
}

fn corridor() -> Editor {
    Editor::new(level("<.....>").layout())
}

#[test]
fn painting_a_square_again_turns_through_its_kinds_and_then_erases_it() {
    for (brush, kinds) in [
        (Brush::Wall, "#.#"),
        (Brush::Arrow, "nesw.n"),
        (Brush::Key, "abc."),
        (Brush::Gate, "[]."),
        (Brush::Floor, ".."),
    ] {
        let mut editor = corridor();
        let seen: String = kinds
            .chars()
            .map(|_| stroke(&mut editor, brush, &[2]).remove(1))
            .collect();
        assert_eq!(seen, kinds);
    }
}

#[test]
fn portals_come_in_pairs_and_there_is_one_of_each_figure() {
    let mut editor = corridor();
    assert_eq!(stroke(&mut editor, Brush::Portal, &[2, 3]), "<1....>");
    assert!(matches!(
        editor.verdict(),
        Verdict::Faulty(LevelError::LonePortal(..))
    ));
    assert_eq!(
        [3, 4].map(|x| stroke(&mut editor, Brush::Portal, &[x])),
        ["<11...>", "<112..>"]
    );
    assert_eq!(stroke(&mut editor, Brush::Minotaur, &[5, 6]), "<112.M>");
    assert_eq!(stroke(&mut editor, Brush::Start, &[1, 5, 7]), ".112<M>");
    assert_eq!(
        stroke(&mut editor, Brush::Ice, &[0, 4, 5, 6, 7, 8]),
        ".11~<~>"
    );
}

#[test]
fn any_painting_keeps_its_ends_and_walls_knows_its_par_and_can_be_undone() {
    let (mut random, mut editor) = (Random::new(16), Editor::default());
    let (mut layouts, mut solvable) = (vec![editor.layout().clone()], 0);
    let mut resized_at = 0;
    for turn in 0..1500 {
        // A run of changes of size would be one step.
        if turn % 20 == 0 && layouts.len() > resized_at {
            let [width, height] = [(); 2].map(|()| SIDES.start() + random.below(3) as u32);
            editor.resize(Size::new(width, height));
            resized_at = layouts.len() + 1;
        } else {
            let brush = if random.below(2) == 0 {
                Brush::Floor
            } else {
                random.pick(Brush::VARIANTS)
            };
            (0..=random.below(3)).for_each(|_| {
                editor.paint(
                    brush,
                    Pos::new(random.below(8) as i32, random.below(8) as i32),
                )
            });
            editor.end_stroke();
        }
        while editor.think(100).is_pending() {}
        let layout = editor.layout();
        assert_eq!(
            [Tile::Start, Tile::Exit].map(|end| layout.places_of(end).count()),
            [1, 1]
        );
        assert_eq!(layout.walled(), *layout);
        assert_eq!(
            Layout::from_code(&layout.to_code("é")),
            Ok((layout.clone(), "é".into()))
        );
        let par = Level::new(layout.clone())
            .ok()
            .and_then(|level| level.solve().ok());
        assert_eq!(editor.solved().map(|(_, answer)| answer), par.as_ref());
        solvable += usize::from(par.is_some());
        if layouts.last() != Some(layout) {
            layouts.push(layout.clone());
        }
    }
    assert!((200..1300).contains(&solvable), "{solvable}");
    for layout in layouts.iter().rev() {
        assert_eq!(editor.layout(), layout);
        editor.undo();
    }
    editor.redo();
    assert_eq!(*editor.layout(), layouts[1]);
}

#[test]
fn shrinking_and_growing_again_loses_nothing_and_is_one_step() {
    let mut editor = corridor();
    let painted = stroke(&mut editor, Brush::Ice, &[5]);
    [8, 7, 6, 5, 6, 9]
        .into_iter()
        .for_each(|width| editor.resize(Size::new(width, 3)));
    assert_eq!(stroke(&mut editor, Brush::Ice, &[]), painted);
    [8, 7]
        .into_iter()
        .for_each(|width| editor.resize(Size::new(width, 3)));
    editor.undo();
    assert_eq!(stroke(&mut editor, Brush::Ice, &[]), painted);
}
