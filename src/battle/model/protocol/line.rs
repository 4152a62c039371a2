//! What the lines of both directions share: their length, encoding, code and greeting.

/// The longest line in bytes, without its ending.
pub(crate) const MAX_LINE_LENGTH: usize = 1024;

/// The text of a line's `bytes`: UTF-8 or, failing that, Latin-1.
pub(crate) fn decode(bytes: &[u8]) -> String {
    match str::from_utf8(bytes) {
        Ok(text) => text.to_owned(),
        Err(_) => bytes.iter().copied().map(char::from).collect(),
    }
}

/// Splits a line into its three-digit code and its body, which may be empty.
pub(super) fn split(line: &str) -> Option<(u16, &str)> {
    let line = line.trim();
    let (code, body) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let is_code = code.len() == 3 && code.bytes().all(|byte| byte.is_ascii_digit());
    Some((code.parse().ok().filter(|_| is_code)?, body.trim_start()))
}

/// Reads the version from a greeting, `recreio 1`. Any further words are ignored.
pub(super) fn parse_greeting(body: &str) -> Option<u32> {
    let mut words = body.split_whitespace();
    words.next().filter(|&word| word == "recreio")?;
    words.next()?.parse().ok().filter(|&version| version > 0)
}
