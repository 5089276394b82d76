//! A file gives the same result however it was saved.

use bambin::formats::read_world;
use bambin::{Interpreter, Source, World};

use crate::examples::example;

fn ways_to_save(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let windows = text.replace('\n', "\r\n");
    let marked = format!("\u{feff}{windows}");
    let latin = |text: &str| text.chars().map(|letter| u8::try_from(letter).unwrap()).collect();
    vec![
        ("CRLF", windows.clone().into()),
        ("CR", text.replace('\n', "\r").into()),
        ("BOM", marked.clone().into()),
        ("UTF-16LE", marked.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("UTF-16BE", marked.encode_utf16().flat_map(u16::to_be_bytes).collect()),
        ("Windows-1252", latin(&windows)),
        ("tabs for margins", text.replace("    ", "\t").into()),
        ("tabs for spaces", text.replace(' ', "\t").into()),
        ("no-break spaces", text.replace(' ', "\u{a0}").into()),
        ("no-break spaces in Windows-1252", latin(&text.replace("  ", " \u{a0}"))),
        ("trailing spaces", text.replace('\n', "  \n").into()),
        ("no final newline", text.trim_end().into()),
    ]
}

fn end(world: &Source, program: &Source) -> (World, World) {
    let start = read_world(world).into_result().unwrap();
    let mut bambin = Interpreter::builder().world(start.clone()).build();
    bambin.run(program).unwrap();
    (start, bambin.world().clone())
}

#[test]
fn worlds_and_programs_survive_every_editor() {
    for example in ["labyrinthe", "nids-de-poule", "facteur", "verger"].map(example) {
        let (world, program) = (example.world_file, example.solution_file);
        let clean =
            end(&Source::new(world, example.world), &Source::new(program, example.solution));
        let saved = ways_to_save(example.world).into_iter().zip(ways_to_save(example.solution));
        for ((way, world_bytes), (_, program_bytes)) in saved {
            let world = Source::decode(world, &world_bytes).unwrap();
            let program = Source::decode(program, &program_bytes).unwrap();
            assert!(end(&world, &program) == clean, "{}, {way}", example.name);
        }
    }
}
