//! Fine steps, the panel and the differences.

use serde_json::{Value, json};

use super::{ask, city};
use crate::Session;

const SLIP: &str = "; 🐢\n(variable n 0)\n(repeter 2 (avancer) (+ n 1))";

/// With whether it shows fine steps.
struct Page(Session, bool);

impl Page {
    fn run(setting: Value, program: &str, fine: bool) -> (Self, Value) {
        let mut page = Self(Session::new(), fine);
        let run = page.ask("run", json!({ "setting": setting, "program": program, "seed": 0 }));
        (page, run)
    }

    fn ask(&mut self, call: &str, mut request: Value) -> Value {
        request["fine"] = json!(self.1);
        let mut reply = ask(&mut self.0, call, request);
        assert_eq!(reply["ok"]["call"], call, "{reply}");
        reply["ok"]["value"].take()
    }

    fn frame(&mut self, step: usize) -> Value {
        self.ask("frame", json!({ "step": step }))
    }
}

#[test]
fn a_saved_trace_has_details_only_while_they_are_shown() {
    for (fine, format) in [(false, 1), (true, 3)] {
        let (mut page, _) = Page::run(city(), SLIP, fine);
        let saved = page.ask("trace", Value::Null);
        let trace: Value = serde_json::from_str(saved.as_str().unwrap()).unwrap();
        assert_eq!((&trace["format"], trace.get("details").is_some()), (&json!(format), fine));
    }
}

#[test]
fn the_panel_shows_a_variable_that_never_changes() {
    let (mut page, run) = Page::run(city(), SLIP, true);
    assert_eq!((&run["fineSteps"], &run["differs"]), (&json!(7), &json!(false)));
    let panel = |frame: Value| {
        json!([frame["detail"], frame["call"], frame["variables"], frame["calls"], frame["cut"]])
    };
    let n = |changed: bool| json!([{ "name": "n", "value": "0", "changed": changed }]);
    let turn = json!([{ "text": "repeter : tour 2 sur 2", "range": [20, 49] }]);
    assert_eq!(panel(page.frame(0)), json!([null, null, [], [], false]));
    assert_eq!(panel(page.frame(6)), json!([null, [31, 40], n(false), turn, false]));
    assert_eq!(panel(page.frame(5)), json!(["tour 2 sur 2", [20, 49], n(false), turn, false]));
    assert_eq!(panel(page.frame(1)), json!(["n vaut 0", [5, 19], n(true), [], false]));
}

#[test]
fn changing_the_grain_keeps_the_place() {
    let (mut page, run) = Page::run(city(), SLIP, false);
    assert_eq!(run["steps"], 2);
    for (fine, step, wanted) in [(true, 2, 6), (true, 99, 6), (false, 5, 1), (true, 0, 0)] {
        page.1 = fine;
        assert_eq!(page.ask("grain", json!({ "step": step })), wanted);
    }
}

#[test]
fn a_range_is_reached_going_round() {
    let reach = |program: &str, fine: bool, range: [usize; 2], step: usize| {
        Page::run(city(), program, fine).0.ask("reach", json!({ "range": range, "step": step }))
    };
    assert_eq!(reach(SLIP, true, [31, 40], 3), 6);
    assert_eq!(reach(SLIP, true, [31, 40], 6), 3);
    assert_eq!(reach(SLIP, true, [5, 19], 1), 1);
    assert_eq!(reach(SLIP, false, [5, 19], 0), json!(null));
    assert_eq!(reach(SLIP, true, [999, 3], 999), json!(null));
    assert_eq!(reach("(avancer) (car 1)", false, [10, 17], 0), 2);
}

#[test]
fn the_panel_is_bounded() {
    let globals: String = (0..50).map(|rank| format!("(variable v{rank} 0)")).collect();
    let program = globals + "(apprendre (f n) (si (< n 99) (f (+ n 1)) (avancer))) (f 0)";
    let frame = Page::run(city(), &program, false).0.frame(1);
    let texts = Vec::from_iter(frame["calls"].as_array().unwrap().iter().map(|call| &call["text"]));
    assert_eq!(
        (texts.len(), json!(texts[2..5])),
        (10, json!(["(f 2)", "… et 91 autres …", "(f 94)"]))
    );
    assert_eq!(frame["variables"].as_array().unwrap().last().unwrap()["value"], "99");
    assert_eq!(frame["variables"].as_array().unwrap().len(), 24);
}

#[test]
fn a_failed_drawing_is_marked_at_its_end_and_where_it_went_wrong() {
    let text = r#"(exercice (format 1) (titre "a")
      (monde-final "a" (comparer couleurs) (repeter 3 (peindre bleu) (avancer))))"#;
    let setting =
        json!({ "kind": "exercise", "file": { "name": "a.scm", "text": text }, "files": {} });
    let program = "(peindre bleu) (avancer) (repeter 1 (peindre vert)) (avancer) (avancer)";
    let (mut page, run) = Page::run(setting.clone(), program, false);
    assert_eq!((&run["differs"], page.ask("difference", json!({}))), (&json!(true), json!(3)));
    let is_marked = |step| page.frame(step)["layers"]["over"].to_string().contains("differences");
    assert_eq!([2, 3, 4, 5].map(is_marked), [false, true, false, true]);
    page.1 = true;
    assert_eq!(page.ask("difference", json!({})), 4);

    let (mut page, run) = Page::run(setting, "(repeter 3 (peindre bleu) (avancer))", true);
    assert_eq!((&run["differs"], page.ask("difference", json!({}))), (&json!(false), json!(null)));
}
