//! The archive that a platform takes: a manifest, and the one-file page with a course in it.

use bambin::Error;
use bambin_messages::error;

use crate::class_page::{block, class_page};
use crate::course::CourseFolder;
use crate::names::{beginning, tidy};
use crate::zip::zip;

const PAGE_FILE: &str = "bambin.html";

/// The page only looks for a platform if it has this block.
const PLATFORM_BLOCK: &str = "packed-platform";

/// The start of the page's security policy, which allows no request.
const NO_REQUEST: &str = "default-src 'none';";

/// SCORM allows 200 characters, and a title that is cut gains an ellipsis.
const LONGEST_TITLE: usize = 199;

/// The package of a course, round its [`class_page`].
pub fn package(file: &str, page: &[u8], folder: &CourseFolder) -> Result<Vec<u8>, Error> {
    let blank = String::from_utf8_lossy(page);
    if !blank.contains(PLATFORM_BLOCK) || !blank.contains(NO_REQUEST) {
        return Err(error!("file-error", "package-no-page", file));
    }
    // The page checks that the platform's server answers before it says that work is saved.
    let policy = format!("{NO_REQUEST} connect-src 'self';");
    let page = class_page(file, page, folder)?.replacen(NO_REQUEST, &policy, 1);
    let page = page + &block(PLATFORM_BLOCK, "scorm-1.2");
    let files = [("imsmanifest.xml", manifest(folder.read()?.name())), (PAGE_FILE, page)];
    zip(files.into_iter().map(|(name, text)| Ok((name.to_owned(), text.into_bytes()))))
}

/// Moodle keeps pupils' work under the item's identifier, so no version of a course may change it.
/// With no mastery score, the platform never closes an attempt as passed or failed.
fn manifest(title: &str) -> String {
    // Moodle misreads numeric references, and XML has no way to write these two characters.
    let title = beginning(&tidy(title), LONGEST_TITLE)
        .replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;");
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="bambin" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="bambin-organization">
    <organization identifier="bambin-organization">
      <title>{title}</title>
      <item identifier="bambin-course" identifierref="bambin-page" isvisible="true">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="bambin-page" type="webcontent" adlcp:scormtype="sco" href="{PAGE_FILE}">
      <file href="{PAGE_FILE}"/>
    </resource>
  </resources>
</manifest>
"#
    )
}
