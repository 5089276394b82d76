use std::collections::{BTreeMap, HashMap};
use std::fmt::Debug;
use std::io;
use std::path::PathBuf;

use bambin::draw::{self, Ink, Screen};
use bambin::formats::{self, Reading};
use bambin::{Automaton, Error, Event, Files, Folder, Language, Source, World};

struct ReadOnly;
impl Files for ReadOnly {
    fn read(&mut self, _: &str, _: usize) -> io::Result<Vec<u8>> {
        Ok(Vec::new())
    }
}
fn write(files: &mut dyn Files, path: &str, contents: &[u8]) -> io::Result<()> {
    files.write(path, contents)
}
implements!(BTreeMap<String, &str>: Files);
implements!(HashMap<String, Vec<u8>>: Files);

fn folder(root: impl Into<PathBuf>) -> Folder {
    Folder::new(root)
}
implements!(Folder: Send + Sync + Clone + Debug + Files);

const _: fn(&Source) -> Reading<World> = formats::read_world;
const _: fn(&Source) -> Reading<String> = formats::translate_gvr;
const _: fn(&World) -> Result<String, Error> = formats::write_wld;
const _: fn(&World) -> String = formats::write_script;
const _: fn(&Source) -> Reading<Vec<Automaton>> = formats::read_automata;
const _: fn(&[Automaton]) -> String = formats::write_dot;

fn reading<T>(it: Reading<T>) -> (Option<T>, Vec<Error>) {
    (it.value, it.diagnostics)
}
fn into_result<T>(it: Reading<T>) -> Result<T, Error> {
    it.into_result()
}
implements!(Reading<World>: Send + Sync + Clone + Debug + PartialEq);

const _: fn(&World, Language) -> String = draw::describe;
const _: fn(&World) -> String = draw::frame;
const _: fn(&World, Language) -> String = draw::svg;
fn film<'a>(start: &World, events: impl IntoIterator<Item = &'a Event>) -> String {
    draw::animated_svg(start, events, Language::French)
}

const _: &[Ink] = &[Ink::Ascii, Ink::Plain, Ink::Colour, Ink::Emoji];
implements!(Ink: Send + Sync + Clone + Debug + Copy + Default + Eq);

const _: fn(Ink) -> Screen = Screen::new;
const _: fn(Screen) -> Screen = Screen::tight;
const _: fn(&mut Screen, &World, usize, usize) -> Vec<String> = Screen::lines;
implements!(Screen: Send + Sync + Clone + Debug + Default);
