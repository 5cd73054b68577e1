//! Rust text as words, strings and signs, without its comments.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    /// An identifier, a keyword or a number.
    Word(String),
    /// What is between the quotes of a string, with a space for each escape.
    Text(String),
    /// `::`, `==` or any one other character.
    Sign(String),
}

impl Token {
    /// Whether it is this word or sign.
    pub fn is(&self, wanted: &str) -> bool {
        matches!(self, Self::Word(it) | Self::Sign(it) if it == wanted)
    }

    pub fn word(&self) -> Option<&str> {
        match self {
            Self::Word(word) => Some(word),
            _ => None,
        }
    }

    /// How it changes the depth of brackets.
    pub fn nesting(&self) -> i32 {
        let is_any = |signs: [&str; 3]| i32::from(signs.iter().any(|sign| self.is(sign)));
        is_any(["(", "[", "{"]) - is_any([")", "]", "}"])
    }
}

/// What follows `pattern`, if `tokens` start with it.
pub fn after<'a>(tokens: &'a [Token], pattern: &[&str]) -> Option<&'a [Token]> {
    let (start, rest) = tokens.split_at_checked(pattern.len())?;
    let is_match = start.iter().zip(pattern).all(|(token, it)| token.is(it));
    is_match.then_some(rest)
}

pub fn read(mut text: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
        let (token, length) = if first.is_whitespace() {
            (None, first.len_utf8())
        } else if text.starts_with("//") {
            (None, text.find('\n').unwrap_or(text.len()))
        } else if text.starts_with("/*") {
            (None, block_comment(text))
        } else if let Some((content, length)) = raw_string(text).or_else(|| string(text)) {
            (Some(Token::Text(content)), length)
        } else if let Some(length) = character(text) {
            (None, length)
        } else if is_in_word(first) {
            let length = text.find(|c| !is_in_word(c)).unwrap_or(text.len());
            (Some(Token::Word(text[..length].into())), length)
        } else {
            let is_pair = text.starts_with("::") || text.starts_with("==");
            let length = if is_pair { 2 } else { first.len_utf8() };
            (Some(Token::Sign(text[..length].into())), length)
        };
        tokens.extend(token);
        text = &text[length..];
    }
    tokens
}

fn block_comment(text: &str) -> usize {
    let (mut depth, mut length) = (1, 2);
    while depth > 0 {
        let (change, skip) = match &text.as_bytes()[length..length + 2] {
            b"/*" => (1, 2),
            b"*/" => (-1, 2),
            _ => (0, 1),
        };
        (depth, length) = (depth + change, length + skip);
    }
    length
}

fn raw_string(text: &str) -> Option<(String, usize)> {
    let rest = text.strip_prefix("br").or(text.strip_prefix('r'))?;
    let hashes = &rest[..rest.find(|c| c != '#')?];
    let rest = rest[hashes.len()..].strip_prefix('"')?;
    let (content, rest) = rest.split_once(&format!("\"{hashes}"))?;
    Some((content.into(), text.len() - rest.len()))
}

fn string(text: &str) -> Option<(String, usize)> {
    let (mut rest, mut content) = (text.strip_prefix('"')?.chars(), String::new());
    loop {
        content.push(match rest.next()? {
            '"' => return Some((content, text.len() - rest.as_str().len())),
            '\\' => rest.next().map(|_| ' ')?,
            other => other,
        });
    }
}

/// The length of a character literal. A lifetime is none.
fn character(text: &str) -> Option<usize> {
    let mut rest = text.strip_prefix('\'')?.chars();
    let rest = match rest.next()? {
        '\\' => rest.as_str()[1..].split_once('\'')?.1,
        _ => rest.as_str().strip_prefix('\'')?,
    };
    Some(text.len() - rest.len())
}

#[test]
fn quotes_and_comments_hide_each_other() {
    let text = r###"a<'b> '"' '\'' /* c /* d */ " */ "// \"e" r#"f"g"# // "h"###;
    let words = read(text).into_iter().filter_map(|token| match token {
        Token::Word(word) | Token::Text(word) => Some(word),
        Token::Sign(_) => None,
    });
    assert_eq!(Vec::from_iter(words), ["a", "b", "//  e", "f\"g"]);
}
