//! The one-file page with a course in it. `page/scripts/one-file.js` lays out its blocks of data.

use std::fmt::Write;

use bambin::Error;
use bambin_messages::error;

use crate::course::CourseFolder;

const COURSE_BLOCK: &str = "packed-course";
const LAST_BLOCK: &str = "packed-module";
const BLOCK_END: &str = "</script>";

/// A copy of `page`, the text of `bambin.html`, that holds a course. Errors call the page `file`.
///
/// The folder goes in as it is, so it must hold no solution.
pub fn class_page(file: &str, page: &[u8], folder: &CourseFolder) -> Result<String, Error> {
    let with_course = |page: &str| {
        let (before, rest) = page.split_once(&block_start(COURSE_BLOCK))?;
        let (_, after) = rest.split_once(BLOCK_END)?;
        let is_whole = after.split_once(&block_start(LAST_BLOCK))?.1.contains(BLOCK_END);
        is_whole.then(|| [before, &block(COURSE_BLOCK, &inert_json(folder)), after].concat())
    };
    let page = str::from_utf8(page).ok().and_then(with_course);
    page.ok_or_else(|| error!("file-error", "package-no-page", file))
}

pub(crate) fn block(id: &str, text: &str) -> String {
    block_start(id) + text + BLOCK_END
}

fn block_start(id: &str) -> String {
    format!(r#"<script type="text/plain" id="{id}">"#)
}

/// JSON that cannot end its script element, and that reads the same under any charset.
fn inert_json(folder: &CourseFolder) -> String {
    let mut inert = String::new();
    for unit in serde_json::to_string(folder).expect("a folder is plain data").encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte) if byte < 0x7f && byte != b'<' => inert.push(byte.into()),
            _ => write!(inert, "\\u{unit:04x}").expect("a string takes any text"),
        }
    }
    inert
}
