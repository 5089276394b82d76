use bambin::{Language, Source, draw, formats};
use serde_json::json;

use crate::call::{CORRIDOR, bambin};

const CITY: &str = "Robot 2 1 N -1\nWall 1 1 E\nBeepers 2 3 5\n";

#[test]
fn a_pipe_gets_the_frame_or_the_sentences() {
    let world = formats::read_world(&Source::new("w.wld", CITY)).into_result().unwrap();
    let call = bambin().file("w.wld", CITY).file("w.scm", CORRIDOR);
    call.run("show w.scm").prints("\n> . . \n");
    call.run("montrer w.wld").prints(&draw::frame(&world));
    call.run("show w.wld --describe --lang en").prints(&draw::describe(&world, Language::English));
}

#[test]
fn json_gives_the_world_or_every_fault() {
    let answer = bambin().input(CITY).run("show - --json").status(0).json();
    assert_eq!(
        answer["world"]["objects"],
        json!([{"x": 2, "y": 3, "name": "sonnette", "count": 5}])
    );
    assert_eq!(answer["diagnostics"], json!([]));
    let answer = bambin().input("Robot 1 1 Z\nWal 1 1 N\n").run("show - --json").status(2).json();
    assert_eq!(json!([answer["world"], answer["diagnostics"][1]["line"]]), json!([null, 2]));
}
