//! The turtle's place on a sheet before rounding, which would add up from step to step.

use super::geometry::within_a_turn;
use super::{Angle, Point, SheetPose};
use crate::Refusal;

/// A value this near to a whole number of half-millionths is that number, and the rest is the error
/// of floating point. Dropping it closes a figure exactly, so that no number of laps drifts, and a
/// value that lies between two millionths is always rounded the same way.
const LENGTH_NOISE: f64 = 1e-10;
const ANGLE_NOISE: f64 = 1e-12;

/// A direction is a whole number of parts of a degree, so that adding a turn loses no digit.
const DEGREE: u64 = 1 << 54;
const QUARTER: u64 = 90 * DEGREE;
const TURN: u64 = 360 * DEGREE;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ExactPose {
    x: f64,
    y: f64,
    /// In parts of a degree, and less than a whole turn.
    direction: u64,
}

impl ExactPose {
    pub(crate) fn rounded(self) -> Result<SheetPose, Refusal> {
        let facing = Angle::new(in_degrees(self.direction))?;
        Ok(SheetPose { at: Point::new(self.x, self.y)?, facing })
    }

    pub(crate) fn numbers(self) -> (f64, f64, f64) {
        // Adding zero takes the sign off a negative zero.
        (self.x + 0.0, self.y + 0.0, in_degrees(self.direction) % 360.0)
    }

    /// For a save, since JSON may round a real number.
    pub(crate) fn to_bits(self) -> [u64; 3] {
        [self.x.to_bits(), self.y.to_bits(), self.direction]
    }

    pub(crate) fn from_bits([x, y, direction]: [u64; 3]) -> Result<Self, Refusal> {
        let pose = Self { x: f64::from_bits(x), y: f64::from_bits(y), direction: direction % TURN };
        pose.rounded().map(|_| pose)
    }

    pub(crate) fn advanced(self, length: f64) -> Self {
        // Whole quarter turns are taken apart, so that a move along an axis is exact.
        let (sin, cos) = libm::sincos(in_degrees(self.direction % QUARTER).to_radians());
        let steps = [(cos, sin), (-sin, cos), (-cos, -sin), (sin, -cos)];
        let (right, up) = steps[(self.direction / QUARTER) as usize];
        self.at(self.x + length * right, self.y + length * up)
    }

    pub(crate) fn at(self, x: f64, y: f64) -> Self {
        let [x, y] = [x, y].map(|value| without_noise(value, LENGTH_NOISE).unwrap_or(value));
        Self { x, y, ..self }
    }

    pub(crate) fn turned_left(self, degrees: f64) -> Result<Self, Refusal> {
        let size = in_parts(within_a_turn(degrees.abs())?);
        let sum = (self.direction + if degrees < 0.0 { TURN - size } else { size }) % TURN;
        let direction = without_noise(in_degrees(sum), ANGLE_NOISE).map_or(sum, in_parts);
        Ok(Self { direction, ..self })
    }

    pub(crate) fn facing(self, degrees: f64) -> Result<Self, Refusal> {
        Self { direction: 0, ..self }.turned_left(degrees)
    }
}

fn in_degrees(parts: u64) -> f64 {
    parts as f64 / DEGREE as f64
}

fn in_parts(degrees: f64) -> u64 {
    (degrees * DEGREE as f64).round() as u64 % TURN
}

fn without_noise(value: f64, noise: f64) -> Option<f64> {
    Some((value * 2e6).round() / 2e6).filter(|rounded| (value - rounded).abs() < noise)
}

impl From<SheetPose> for ExactPose {
    fn from(SheetPose { at, facing }: SheetPose) -> Self {
        Self { x: at.x(), y: at.y(), direction: in_parts(facing.degrees()) }
    }
}
