//! The library's picture of a world, as the page gets it.

use bambin::draw;
use serde::Serialize;

use crate::geometry::Cell;

/// See `bambin::draw::Layers`. Its markup holds no text from a user.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Layers {
    size: (i64, i64),
    origin: (i64, i64),
    corner: Cell,
    columns: i32,
    rows: i32,
    down: i32,
    under: Vec<String>,
    figures: Vec<Figure>,
    over: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Figure {
    id: String,
    x: i64,
    y: i64,
    angle: i64,
    turning: String,
    upright: String,
}

impl From<draw::Layers> for Layers {
    fn from(
        draw::Layers { size, origin, corner, columns, rows, down, under, figures, over, .. }: draw::Layers,
    ) -> Self {
        let figure = |draw::Figure { id, x, y, angle, turning, upright, .. }| Figure {
            id,
            x,
            y,
            angle,
            turning,
            upright,
        };
        let (corner, figures) =
            (Cell { x: corner.x, y: corner.y }, figures.into_iter().map(figure).collect());
        Self { size, origin, corner, columns, rows, down, under, figures, over }
    }
}
