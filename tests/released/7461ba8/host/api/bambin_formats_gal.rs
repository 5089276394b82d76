use bambin_core::gal::Automaton;
use bambin_formats::Parsed;

const _: fn(&[Automaton]) -> String = bambin_formats::gal::write_dot;
const _: fn(&str) -> Parsed<Vec<Automaton>> = bambin_formats::gal::read;
const _: fn(&Automaton) -> String = bambin_formats::gal::write;
