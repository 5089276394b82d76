use encoding_rs::{UTF_8, WINDOWS_1252};

/// The largest file that is read by default, in bytes.
pub const MAX_FILE_SIZE: usize = 8 << 20;

/// The text of a file, with lines that end in `\n`, or `None` if it does not hold text.
///
/// A byte order mark decides the encoding. Without one, what is not UTF-8 is Windows-1252.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let encoding = if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
    let (text, _, is_damaged) = encoding.decode(bytes);
    // Old DOS editors end a file with Ctrl-Z.
    let text = text.trim_end_matches('\x1a');
    (!is_damaged && !text.contains('\0')).then(|| with_unix_line_ends(text.to_owned()))
}

pub(crate) fn with_unix_line_ends(text: String) -> String {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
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
        for bytes in [&b"a\0b\0"[..], b"\xff\xfea", b"\xef\xbb\xbf\xe9"] {
            assert_eq!(decode(bytes), None, "{bytes:?}");
        }
    }
}
