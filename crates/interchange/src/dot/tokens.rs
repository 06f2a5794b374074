//! The words and signs of the DOT language.

use super::DotError;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    /// With no quotes, so it may be a keyword.
    Word(String),
    /// Between quotes or angle brackets.
    Text(String),
    /// `--` or `->`.
    Edge,
    Sign(char),
    End,
}

/// The text that is left, and the line that it begins on.
pub(super) struct Tokens<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }

    /// The next token, with its line.
    pub(super) fn read(&mut self) -> Result<(Token, usize), DotError> {
        self.skip_blanks()?;
        let line = self.line;
        let token = match self.rest.chars().next() {
            None => Token::End,
            Some('"') => Token::Text(self.joined_strings()?),
            Some('<') => Token::Text(self.html()?),
            Some('-') if self.rest.starts_with("--") || self.rest.starts_with("->") => {
                self.take(2);
                Token::Edge
            }
            Some(sign @ ('{' | '}' | '[' | ']' | '=' | ';' | ',' | ':')) => {
                self.take(1);
                Token::Sign(sign)
            }
            Some(first) => Token::Word(self.word(first)?),
        };
        Ok((token, line))
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        self.line += taken.matches('\n').count();
        taken
    }

    fn skip_blanks(&mut self) -> Result<(), DotError> {
        loop {
            self.take(self.rest.len() - self.rest.trim_start().len());
            if self.rest.starts_with("//") || self.rest.starts_with('#') {
                self.take(self.rest.find(['\n', '\r']).unwrap_or(self.rest.len()));
            } else if let Some(comment) = self.rest.strip_prefix("/*") {
                let length = comment.find("*/").ok_or_else(|| DotError::new(self.line, "the comment never ends"))?;
                self.take(length + "/**/".len());
            } else {
                return Ok(());
            }
        }
    }

    fn word(&mut self, first: char) -> Result<String, DotError> {
        let is_in_word = |letter: char| {
            letter.is_ascii_alphanumeric() || "_.".contains(letter) || !(letter.is_ascii() || letter.is_whitespace())
        };
        // A number may begin with a minus.
        let sign =
            usize::from(first == '-' && self.rest[1..].starts_with(|next: char| next.is_ascii_digit() || next == '.'));
        let length = sign + self.rest[sign..].find(|letter| !is_in_word(letter)).unwrap_or(self.rest.len() - sign);
        if length == 0 {
            let cause = format!("{first:?} cannot stand here: put a name or a value that has it in double quotes");
            return Err(DotError::new(self.line, cause));
        }
        Ok(self.take(length).to_owned())
    }

    /// A quoted string, and those that `+` adds to it.
    fn joined_strings(&mut self) -> Result<String, DotError> {
        let mut text = self.string()?;
        self.skip_blanks()?;
        while self.rest.starts_with('+') {
            self.take(1);
            self.skip_blanks()?;
            if !self.rest.starts_with('"') {
                return Err(DotError::new(self.line, "a quoted text must follow `+`"));
            }
            text += &self.string()?;
            self.skip_blanks()?;
        }
        Ok(text)
    }

    fn string(&mut self) -> Result<String, DotError> {
        let mut text = String::new();
        let mut letters = self.rest.char_indices().skip(1).peekable();
        while let Some((at, letter)) = letters.next() {
            match letter {
                '"' => {
                    self.take(at + 1);
                    return Ok(text);
                }
                '\\' => match letters.next_if(|(_, next)| "\"\\\r\n".contains(*next)) {
                    // Graphviz breaks a long line so.
                    Some((_, '\n')) => {}
                    Some((_, '\r')) => {
                        letters.next_if(|&(_, next)| next == '\n');
                    }
                    Some((_, escaped)) => text.push(escaped),
                    None => text.push(letter),
                },
                _ => text.push(letter),
            }
        }
        Err(DotError::new(self.line, "the quoted text never ends"))
    }

    fn html(&mut self) -> Result<String, DotError> {
        let mut depth = 0;
        for (at, letter) in self.rest.char_indices() {
            match letter {
                '<' => depth += 1,
                '>' if depth == 1 => return Ok(self.take(at + 1)[1..at].to_owned()),
                '>' => depth -= 1,
                _ => {}
            }
        }
        Err(DotError::new(self.line, "the text in angle brackets never ends"))
    }
}
