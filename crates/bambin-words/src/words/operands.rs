//! The operands that several words share.

use crate::runtime::word::{Operand, Slot};

pub(super) const ACTION: Operand = Operand::new("action", Slot::Action);
pub(super) const CATEGORY: Operand = Operand::new("catégorie", Slot::Category);
pub(super) const COLOUR: Operand = Operand::new("couleur", Slot::Colour);
pub(super) const CONDITION: Operand = Operand::new("condition", Slot::Condition);
pub(super) const DIRECTION: Operand = Operand::new("direction", Slot::Direction);
pub(super) const NEW_NAME: Operand = Operand::new("nom", Slot::NewName);
pub(super) const HEADER: Operand = Operand::new("nom", Slot::Header);
pub(super) const VARIABLE: Operand = Operand::new("nom", Slot::Variable);
pub(super) const OBJECT: Operand = Operand::new("objet", Slot::Object);
pub(super) const SIDE: Operand = Operand::new("côté", Slot::Side);
pub(super) const WAY: Operand = Operand::new("côté", Slot::Way);
pub(super) const N: Operand = Operand::new("n", Slot::Number);
pub(super) const X: Operand = N.named("x");
pub(super) const Y: Operand = N.named("y");
pub(super) const VALUE: Operand = Operand::new("valeur", Slot::Value);
pub(super) const THING: Operand = VALUE.named("truc");
pub(super) const WHO: Operand = VALUE.named("qui");
pub(super) const OPTION: Operand = VALUE.named("option");
pub(super) const PROCEDURE: Operand = VALUE.named("procédure");
pub(super) const AUTOMATON: Operand = VALUE.named("\"automate\"");
pub(super) const FILE: Operand = VALUE.named("\"fichier\"");
pub(super) const KEY: Operand = VALUE.named("\"touche\"");
pub(super) const DATA: Operand = Operand::new("donnée", Slot::Data);
