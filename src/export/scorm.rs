//! A web page as a SCORM 1.2 package, for Moodle and the like.

use super::html::in_attribute;
use super::zip;
use crate::text::Message;

const PAGE: &str = "index.html";
/// The standard's limit.
const MOST_TITLE_CHARACTERS: usize = 200;

/// # Errors
/// If the page is beyond what a zip file holds.
pub fn scorm_package(page: Vec<u8>, title: &str) -> Result<Vec<u8>, Message> {
    let manifest = manifest(title, crc32fast::hash(&page));
    let files = [
        ("imsmanifest.xml".to_owned(), manifest.into()),
        (PAGE.to_owned(), page),
    ];
    zip(&files).ok_or_else(|| super::failed("zip"))
}

/// It has no mastery score, since with one an LMS turns "completed" into a pass or a fail.
fn manifest(title: &str, check: u32) -> String {
    let is_xml = |it: &char| !matches!(it, '\u{fffe}' | '\u{ffff}');
    let title: String = title
        .chars()
        .filter(is_xml)
        .take(MOST_TITLE_CHARACTERS)
        .collect();
    let title = in_attribute(&title);
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="mathslate-{check:08x}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="homework">
    <organization identifier="homework">
      <title>{title}</title>
      <item identifier="work" identifierref="page" isvisible="true">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="{PAGE}">
      <file href="{PAGE}"/>
    </resource>
  </resources>
</manifest>
"#
    )
}
