//! What the turtle does on a sheet. On a world of cells, each is refused with [`Refusal::NoSheet`].

use std::sync::Arc;

use super::World;
use crate::bounds::Area;
use crate::sheet::{ExactPose, Motion};
use crate::{
    Act, ActKind, Actor, Angle, Bounds, Coordinates, Event, Guide, Point, Refusal, Sheet,
    SheetPose, Stroke, Turn,
};

impl World {
    /// A sheet with no ink, and the turtle at its centre, facing right. It has no cell.
    pub fn blank_sheet() -> Self {
        let coordinates = Coordinates::Sheet;
        let area = Area::new(coordinates, Bounds::closed(0, 0));
        Self { coordinates, area, sheet: Some(Box::default()), ..Self::default() }
    }

    /// Its turtle and its ink, if this world is a sheet.
    #[inline]
    pub fn sheet(&self) -> Option<&Sheet> {
        self.sheet.as_deref()
    }

    /// Moves the turtle of a sheet forward. A negative length takes it backwards.
    pub fn advance_by(&mut self, length: f64) -> Result<(), Refusal> {
        self.travel_to(self.exact_pose()?.advanced(length), ActKind::Advance)
    }

    /// Moves the turtle of a sheet backwards, without turning it.
    pub fn retreat_by(&mut self, length: f64) -> Result<(), Refusal> {
        self.travel_to(self.exact_pose()?.advanced(-length), ActKind::Retreat)
    }

    /// Moves the turtle of a sheet straight to a point, without turning it.
    pub fn go_to(&mut self, x: f64, y: f64) -> Result<(), Refusal> {
        self.travel_to(self.exact_pose()?.at(x, y), ActKind::Move)
    }

    /// Turns the turtle of a sheet anticlockwise.
    pub fn turn_left_by(&mut self, degrees: f64) -> Result<(), Refusal> {
        self.rotate(self.exact_pose()?.turned_left(degrees)?, Some(Turn::Left), ActKind::Turn)
    }

    /// Turns the turtle of a sheet clockwise.
    pub fn turn_right_by(&mut self, degrees: f64) -> Result<(), Refusal> {
        self.rotate(self.exact_pose()?.turned_left(-degrees)?, Some(Turn::Right), ActKind::Turn)
    }

    /// Turns the turtle of a sheet to face a direction: 0 is to the right, and 90 is up.
    pub fn turn_to(&mut self, degrees: f64) -> Result<(), Refusal> {
        self.rotate(self.exact_pose()?.facing(degrees)?, None, ActKind::Turn)
    }

    /// Places the turtle of a sheet and clears its history, so that it cannot go back.
    pub fn place_on_sheet(&mut self, x: f64, y: f64, degrees: f64) -> Result<(), Refusal> {
        let exact = self.exact_pose()?.at(x, y).facing(degrees)?;
        self.commit(Event::PlacedOnSheet { pose: exact.rounded()? });
        self.edit_sheet(|sheet| sheet.exact = exact);
        Ok(())
    }

    /// Draws on a sheet, other than with the pen.
    pub fn draw_stroke(&mut self, stroke: Stroke) -> Result<(), Refusal> {
        self.sheet().ok_or(Refusal::NoSheet)?.check_room_for(stroke)?;
        self.commit(Event::StrokeDrawn { stroke });
        Ok(())
    }

    /// Sets what pictures show with the ink of a sheet. It is no event, and a board has none.
    pub fn set_guide(&mut self, guide: Option<Guide>) {
        self.edit_sheet(|sheet| sheet.guide = guide.map(Arc::new));
    }

    /// The stroke that the pen would leave on the way to that point of a sheet.
    fn stroke_to(&self, to: Point) -> Option<Stroke> {
        Some(Stroke { from: self.sheet()?.turtle().at, to, colour: self.pen()? })
    }

    fn exact_pose(&self) -> Result<ExactPose, Refusal> {
        self.sheet().map(|sheet| sheet.exact).ok_or(Refusal::NoSheet)
    }

    fn travel_to(&mut self, exact: ExactPose, kind: ActKind) -> Result<(), Refusal> {
        let (sheet, to) = (self.sheet().ok_or(Refusal::NoSheet)?, exact.rounded()?.at);
        self.stroke_to(to).map_or(Ok(()), |stroke| sheet.check_room_for(stroke))?;
        let (from, by) = (sheet.turtle().at, Act::new(Actor::Turtle, kind));
        self.commit_motion(Event::Travelled { from, to, by }, exact, Motion::Move, kind)
    }

    fn rotate(
        &mut self,
        exact: ExactPose,
        side: Option<Turn>,
        kind: ActKind,
    ) -> Result<(), Refusal> {
        let (facing, by) = (exact.rounded()?.facing, Act::new(Actor::Turtle, kind));
        self.commit_motion(Event::Rotated { facing, side, by }, exact, Motion::Turn, kind)
    }

    /// The event holds a rounded pose, and the turtle goes on from the `exact` one.
    fn commit_motion(
        &mut self,
        event: Event,
        exact: ExactPose,
        motion: Motion,
        kind: ActKind,
    ) -> Result<(), Refusal> {
        let before = self.exact_pose()?;
        // `turn` cannot fail, so `end_action_limit` undoes a turn past the limit instead.
        let admitted = self.admit_action();
        if motion == Motion::Move {
            admitted?;
        }
        self.commit(event);
        self.edit_sheet(|sheet| {
            sheet.exact = exact;
            if kind == ActKind::GoBack {
                sheet.history.pop();
            } else {
                sheet.history.push((before, motion));
            }
        });
        Ok(())
    }

    pub(super) fn go_back_on_sheet(&mut self) -> Result<(), Refusal> {
        match *self.sheet().and_then(|sheet| sheet.history.last()).ok_or(Refusal::NothingToUndo)? {
            (before, Motion::Move) => self.travel_to(before, ActKind::GoBack),
            (before, Motion::Turn) => self.rotate(before, None, ActKind::GoBack),
        }
    }

    #[cold]
    pub(super) fn turn_on_sheet(&mut self, turn: Turn) {
        let turned = match turn {
            Turn::Left => self.turn_left_by(90.0),
            _ => self.turn_right_by(90.0 * f64::from(turn as u8)),
        };
        turned.expect("the world is a sheet, and the angle is small");
    }

    /// `refusal`, unless the true reason is that the world has no cells.
    #[cold]
    pub(super) fn or_no_cells(&self, refusal: Refusal) -> Refusal {
        if self.sheet.is_some() { Refusal::NoCells } else { refusal }
    }

    pub(super) fn edit_sheet(&mut self, edit: impl FnOnce(&mut Sheet)) {
        self.sheet.as_deref_mut().map(edit);
    }

    pub(super) fn apply_travel(&mut self, to: Point) {
        let stroke = self.stroke_to(to);
        self.edit_sheet(|sheet| {
            stroke.into_iter().for_each(|stroke| sheet.draw(stroke));
            sheet.set_turtle(SheetPose { at: to, ..sheet.turtle() });
        });
    }

    pub(super) fn apply_rotation(&mut self, facing: Angle) {
        self.edit_sheet(|sheet| sheet.set_turtle(SheetPose { facing, ..sheet.turtle() }));
    }

    pub(super) fn restart_on_sheet(&mut self, pose: SheetPose) {
        self.edit_sheet(|sheet| {
            sheet.set_turtle(pose);
            sheet.history.clear();
        });
    }
}
