//! Proves that a text is JSON, with comments and trailing commas, or says where and why it is not.

use jsonc_parser::errors::{ParseError, ParseErrorKind};
use jsonc_parser::tokens::Token;
use jsonc_parser::{ParseStringErrorKind, Scanner, ScannerOptions};
use levelsmith_base::{Problem, Rule};

use super::{LineCounter, Node, quoted};

/// How deep lists and objects may lie within each other.
const MOST_NESTING: usize = 64;

/// A well-formed text.
pub(crate) struct Parsed<'a> {
    pub(crate) root: Node<'a>,
    pub(crate) has_comments: bool,
}

pub(super) fn scanner(text: &str) -> Scanner<'_> {
    const NO_JSON5: ScannerOptions = ScannerOptions {
        allow_single_quoted_strings: false,
        allow_hexadecimal_numbers: false,
        allow_unary_plus_numbers: false,
        allow_bare_decimal_point_numbers: false,
        allow_non_finite_numbers: false,
        allow_extended_string_escapes: false,
    };
    Scanner::new(text, &NO_JSON5)
}

pub(crate) fn parse(text: &str) -> Result<Parsed<'_>, Box<Problem>> {
    let mut parser = Parser { text, scanner: scanner(text), has_comments: false };
    parser.file().map_err(|mistake| {
        let Mistake { rule, message, offset } = merge_conflict(text).unwrap_or(mistake);
        Problem::new(rule, message)
            .on_line(LineCounter::new(text).line_of(&text[text.floor_char_boundary(offset)..]))
            .into()
    })
}

struct Mistake {
    rule: Rule,
    message: String,
    offset: usize,
}

impl Mistake {
    fn syntax(message: impl Into<String>, offset: usize) -> Self {
        Self { rule: Rule::FileSyntax, message: message.into(), offset }
    }
}

fn merge_conflict(text: &str) -> Option<Mistake> {
    let is_marker = |line: &&str| ["<<<<<<<", "=======", ">>>>>>>", "|||||||"].iter().any(|run| line.starts_with(run));
    let marker = text.lines().find(is_marker)?;
    let message = "The file holds a merge conflict: keep one side, and remove the marker lines.";
    Some(Mistake::syntax(message, marker.as_ptr().addr() - text.as_ptr().addr()))
}

struct Parser<'a> {
    text: &'a str,
    scanner: Scanner<'a>,
    has_comments: bool,
}

impl<'a> Parser<'a> {
    fn file(&mut self) -> Result<Parsed<'a>, Mistake> {
        let first = self.scan()?.ok_or_else(|| Mistake::syntax("The file is empty.", 0))?;
        let start = self.scanner.token_start();
        self.value(&first, 0)?;
        let root = Node::of_well_formed(&self.text[start..self.scanner.token_end()]);
        match self.scan()? {
            None => Ok(Parsed { root, has_comments: self.has_comments }),
            Some(_) => Err(self.expected("the end of the file")),
        }
    }

    fn value(&mut self, first: &Token<'a>, depth: usize) -> Result<(), Mistake> {
        let (close, what_follows) = match first {
            Token::String(_) | Token::Number(_) | Token::Boolean(_) | Token::Null => return Ok(()),
            Token::OpenBrace => (Token::CloseBrace, "a comma or }"),
            Token::OpenBracket => (Token::CloseBracket, "a comma or ]"),
            _ if depth == 0 => return Err(self.expected("the { that begins a JSON file")),
            _ => return Err(self.expected("a value")),
        };
        if depth >= MOST_NESTING {
            let message = format!("Lists and objects are nested deeper than the limit of {MOST_NESTING}.");
            return Err(Mistake { rule: Rule::FileLimit, message, offset: self.scanner.token_start() });
        }
        loop {
            let mut token = self.next()?;
            if token == close {
                return Ok(());
            } else if close == Token::CloseBrace {
                token = self.field_name(&token)?;
            }
            self.value(&token, depth + 1)?;
            match self.next()? {
                Token::Comma => {}
                token if token == close => return Ok(()),
                _ => return Err(self.expected(what_follows)),
            }
        }
    }

    /// Passes a field's name and its colon, and gives the first token of its value.
    fn field_name(&mut self, name: &Token<'a>) -> Result<Token<'a>, Mistake> {
        if !matches!(name, Token::String(_)) {
            return Err(self.expected("a field's name in double quotes"));
        }
        if self.next()? == Token::Colon { self.next() } else { Err(self.expected("a colon")) }
    }

    fn next(&mut self) -> Result<Token<'a>, Mistake> {
        self.scan()?.ok_or_else(|| self.cut_short())
    }

    fn scan(&mut self) -> Result<Option<Token<'a>>, Mistake> {
        loop {
            match self.scanner.scan() {
                Ok(Some(Token::CommentLine(_) | Token::CommentBlock(_))) => self.has_comments = true,
                Ok(Some(Token::String(_))) if self.token_text().contains('\n') => return Err(self.open_quote()),
                Ok(token) => return Ok(token),
                Err(error) => return Err(self.bad_token(&error)),
            }
        }
    }

    fn token_text(&self) -> &'a str {
        &self.text[self.scanner.token_start()..self.scanner.token_end()]
    }

    fn cut_short(&self) -> Mistake {
        Mistake::syntax(
            "The file ends too soon: it is cut short, or lacks a closing bracket.",
            self.text.trim_end().len(),
        )
    }

    fn open_quote(&self) -> Mistake {
        Mistake::syntax("The text that begins on this line has no closing quote.", self.scanner.token_start())
    }

    fn expected(&self, what: &str) -> Mistake {
        let start = self.scanner.token_start();
        Mistake::syntax(format!("Expected {what}, but found {}.", self.rest_of_line(start)), start)
    }

    fn rest_of_line(&self, start: usize) -> String {
        quoted(self.text[start..].lines().next().unwrap_or_default().trim_end())
    }

    fn bad_token(&self, error: &ParseError) -> Mistake {
        let start = self.scanner.token_start();
        let rest = &self.text[start..];
        let cause = match error.kind() {
            ParseErrorKind::String(ParseStringErrorKind::UnterminatedStringLiteral) => {
                return if rest.trim_end().contains('\n') { self.open_quote() } else { self.cut_short() };
            }
            ParseErrorKind::String(ParseStringErrorKind::InvalidEscape) => "A backslash must be doubled".to_owned(),
            _ if rest.starts_with(['\'', '‘', '’', '“', '”', '„']) => {
                "Text needs plain double quotes".to_owned()
            }
            ParseErrorKind::UnexpectedToken => "This is not JSON".to_owned(),
            kind => kind.to_string(),
        };
        Mistake::syntax(format!("{cause}: {}.", self.rest_of_line(start)), start)
    }
}
