//! CSV that a spreadsheet in the report's language opens, and in which a name never becomes a formula.

use bambin::Language;
use bambin_messages::{key, printable};
pub(crate) use csv::QuoteStyle;

/// Without it, Excel reads the accents as Windows-1252.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Every row has as many cells as the first.
pub(crate) fn csv(
    rows: impl Iterator<Item = Vec<String>>,
    quotes: QuoteStyle,
    language: Language,
) -> Vec<u8> {
    let mut format = csv::WriterBuilder::new();
    let mut table = format
        .delimiter(key!("csv-separator").text(language).as_bytes()[0])
        .quote_style(quotes)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in rows {
        table.write_record(row.iter().map(|cell| inert(cell))).expect("memory takes any row");
    }
    table.into_inner().expect("memory takes any row")
}

/// A spreadsheet would run a cell that starts like a formula, even one that begins after a comma
/// when it splits the line there.
fn inert(cell: &str) -> String {
    let cell = printable(cell).replace(['\n', '\t'], " ");
    let guarded = |part: &str| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    cell.split_inclusive([',', ';']).map(guarded).collect()
}
