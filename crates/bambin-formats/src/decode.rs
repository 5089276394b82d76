use encoding_rs::{Encoding, WINDOWS_1252};

use crate::Fault;

/// The largest file that is read by default, in bytes.
pub const MAX_FILE_SIZE: usize = 8 << 20;

/// Turns the bytes of a text file into text whose lines end in `\n`.
///
/// It takes UTF-8, UTF-16 with a byte order mark, and otherwise Windows-1252. It refuses what is
/// plainly not text, and says what it seems to be.
pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    let refuse = |key: &'static str| Fault::error("encoding", key, 0..0);
    if let Some(kind) = document_kind(bytes) {
        return Err(refuse("file-is-document").with("kind", kind));
    }
    // Terraria's saved games are named `.wld` too.
    if bytes.get(4..11) == Some(b"relogic") && bytes.contains(&0) {
        return Err(refuse("file-is-terraria"));
    }
    let text = match Encoding::for_bom(bytes) {
        Some((encoding, mark)) => encoding
            .decode_without_bom_handling_and_without_replacement(&bytes[mark..])
            .ok_or_else(|| refuse("file-damaged").with("encoding", encoding.name()))?,
        None => match std::str::from_utf8(bytes) {
            Ok(text) => text.into(),
            Err(_) => WINDOWS_1252.decode_without_bom_handling(bytes).0,
        },
    };
    if text.contains('\0') {
        return Err(refuse("file-not-text"));
    }
    // Old DOS editors end a file with Ctrl-Z.
    let text = text.trim_end_matches('\x1a');
    Ok(if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.to_owned()
    })
}

/// Word processors save these under any name that they are given.
fn document_kind(bytes: &[u8]) -> Option<&'static str> {
    let signatures: [(&[u8], &str); 6] = [
        (b"{\\rtf", "RTF"),
        (b"PK\x03\x04", "ZIP, Word, LibreOffice"),
        (b"\xd0\xcf\x11\xe0", "Word"),
        (b"%PDF-", "PDF"),
        (b"\x89PNG", "PNG"),
        (b"\xff\xd8\xff", "JPEG"),
    ];
    signatures.iter().find(|(start, _)| bytes.starts_with(start)).map(|(_, kind)| *kind)
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let utf16 = |order: fn(u16) -> [u8; 2]| -> Vec<u8> {
            "\u{feff}été\r\n".encode_utf16().flat_map(order).collect()
        };
        let files = [
            "été\n".as_bytes().to_vec(),
            "\u{feff}été\r".as_bytes().to_vec(),
            b"\xe9t\xe9\r\n\x1a".to_vec(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ];
        for bytes in files {
            assert_eq!(decode(&bytes).unwrap(), "été\n");
        }
    }

    #[test]
    fn what_is_not_text_is_refused() {
        let key = |bytes: &[u8]| decode(bytes).unwrap_err().message.key;
        assert_eq!(key(b"a\0b\0"), "file-not-text");
        assert_eq!(key(b"{\\rtf1 (avancer)}"), "file-is-document");
        assert_eq!(key(b"\xff\xfea"), "file-damaged");
    }
}
