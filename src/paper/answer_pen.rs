//! Recolouring a small answer, so that its route stands out from its walls even in grey.

use super::{Layer, Lettering, Pen, Rgb};
use crate::shape::{Curve, Point, Rect};

const WALL: Rgb = [0xa8; 3];
const GROUND: Rgb = [0xe4; 3];
const ROUTE: Rgb = [0x8c, 0x14, 0x0a];
/// The least width of a route on the page, unless that would fill its passage.
const LEAST_ROUTE: f64 = 450.0;

pub(super) struct AnswerPen<'a>(pub &'a mut dyn Pen);

impl Pen for AnswerPen<'_> {
    fn begin(&mut self, layer: Layer) {
        self.0.begin(match layer.name {
            Some("walls" | "outline") => Layer {
                colour: WALL,
                ..layer
            },
            Some("ground") => Layer {
                colour: GROUND,
                ..layer
            },
            Some("solution") => {
                let width = layer
                    .width
                    .map(|width| (LEAST_ROUTE / layer.view.scale).clamp(0.8 * width, 1.6 * width));
                Layer {
                    colour: ROUTE,
                    width,
                    ..layer
                }
            }
            _ => layer,
        });
    }

    fn line(&mut self, curve: Curve) {
        self.0.line(curve);
    }

    fn block(&mut self, area: Rect) {
        self.0.block(area);
    }

    fn write(&mut self, words: &str, at: Point, lettering: Lettering) {
        self.0.write(words, at, lettering);
    }
}
