//! A DOT file as its nodes and edges, with subgraphs and default attributes worked out.
//!
//! It is our own, as the parsers to be had under a licence like ours refuse common forms, such as `a -- {b c}` and names
//! that are not ASCII, give no lines, and have no limit on nesting.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use levelsmith_base::RoomMap;

use super::DotError;
use super::tokens::{Token, Tokens};

const DEEPEST: usize = 32;
/// Two subgraphs of a thousand nodes each, with an edge between them, are a million edges.
const MOST_EDGES: usize = 100_000;
/// Default attributes are copied to every node or edge, so a small file could otherwise fill the memory.
const MOST_BYTES_OF_ATTRIBUTES: usize = 64 << 20;

pub(super) type Attributes = BTreeMap<Rc<str>, Rc<str>>;

#[derive(Default)]
pub(super) struct Graph {
    pub(super) is_directed: bool,
    pub(super) attributes: Attributes,
    /// In the order in which they are first named.
    pub(super) nodes: Vec<Node>,
    pub(super) edges: Vec<Edge>,
}

pub(super) struct Node {
    pub(super) name: String,
    pub(super) attributes: Attributes,
    /// The last that gives it attributes, or else the first that names it.
    pub(super) line: usize,
}

pub(super) struct Edge {
    /// Indices of nodes.
    pub(super) ends: [usize; 2],
    pub(super) attributes: Attributes,
    pub(super) line: usize,
}

/// What the nodes and edges of a graph or a subgraph have unless they say otherwise.
#[derive(Clone, Default)]
struct Defaults {
    node: Attributes,
    edge: Attributes,
}

struct Reader<'a> {
    tokens: Tokens<'a>,
    next: Token,
    line: usize,
    graph: Graph,
    nodes_by_name: BTreeMap<String, usize>,
    bytes_of_attributes: usize,
}

pub(super) fn read(text: &str) -> Result<Graph, DotError> {
    let mut tokens = Tokens::new(text);
    let (next, line) = tokens.read()?;
    let mut reader =
        Reader { tokens, next, line, graph: Graph::default(), nodes_by_name: BTreeMap::new(), bytes_of_attributes: 0 };
    reader.takes_keyword("strict")?;
    reader.graph.is_directed = reader.takes_keyword("digraph")?;
    if !reader.graph.is_directed && !reader.takes_keyword("graph")? {
        return Err(reader.unexpected("`graph` or `digraph`, with which a Graphviz file begins"));
    }
    reader.body(Defaults::default(), 0)?;
    if reader.next != Token::End {
        return Err(reader.unexpected("the end of the file after the graph"));
    }
    Ok(reader.graph)
}

impl Reader<'_> {
    fn advance(&mut self) -> Result<(), DotError> {
        (self.next, self.line) = self.tokens.read()?;
        Ok(())
    }

    fn takes(&mut self, token: &Token) -> Result<bool, DotError> {
        let is_next = self.next == *token;
        if is_next {
            self.advance()?;
        }
        Ok(is_next)
    }

    fn takes_sign(&mut self, sign: char) -> Result<bool, DotError> {
        self.takes(&Token::Sign(sign))
    }

    fn takes_keyword(&mut self, keyword: &str) -> Result<bool, DotError> {
        let is_next = matches!(&self.next, Token::Word(word) if word.eq_ignore_ascii_case(keyword));
        if is_next {
            self.advance()?;
        }
        Ok(is_next)
    }

    fn unexpected(&self, wanted: &str) -> DotError {
        const MOST_SHOWN: usize = 40;
        let found = match &self.next {
            Token::Word(text) | Token::Text(text) => format!("{:?}", &text[..text.floor_char_boundary(MOST_SHOWN)]),
            Token::Edge => "an edge".to_owned(),
            Token::Sign(sign) => format!("`{sign}`"),
            Token::End => "the end of the file".to_owned(),
        };
        DotError::new(self.line, format!("expected {wanted}, but found {found}"))
    }

    fn name(&mut self) -> Result<String, DotError> {
        let (Token::Word(name) | Token::Text(name)) = &mut self.next else { return Err(self.unexpected("a name")) };
        let name = std::mem::take(name);
        self.advance()?;
        Ok(name)
    }

    /// A graph or a subgraph, from its name on. Gives the nodes that it names.
    fn body(&mut self, mut defaults: Defaults, depth: usize) -> Result<BTreeSet<usize>, DotError> {
        if depth > DEEPEST {
            return Err(DotError::new(self.line, format!("subgraphs are nested deeper than the limit of {DEEPEST}")));
        }
        self.count(&defaults.node)?;
        self.count(&defaults.edge)?;
        if self.next != Token::Sign('{') {
            self.name()?;
        }
        if !self.takes_sign('{')? {
            return Err(self.unexpected("`{`"));
        }
        let mut named = BTreeSet::new();
        while !self.takes_sign('}')? {
            if self.takes_keyword("node")? {
                defaults.node.extend(self.attribute_lists()?);
            } else if self.takes_keyword("edge")? {
                defaults.edge.extend(self.attribute_lists()?);
            } else if self.takes_keyword("graph")? {
                let attributes = self.attribute_lists()?;
                self.describe_graph(attributes, depth);
            } else if !self.takes_sign(';')? {
                named.extend(self.statement(&defaults, depth)?);
            }
        }
        Ok(named)
    }

    /// A subgraph's own attributes only say how to draw it.
    fn describe_graph(&mut self, attributes: Attributes, depth: usize) {
        if depth == 0 {
            self.graph.attributes.extend(attributes);
        }
    }

    /// One attribute of the graph, or some nodes, or a chain of edges. Gives the nodes that it names.
    fn statement(&mut self, defaults: &Defaults, depth: usize) -> Result<BTreeSet<usize>, DotError> {
        let line = self.line;
        let first = if let Some(nodes) = self.subgraph(defaults, depth)? {
            nodes
        } else {
            let name = self.name()?;
            if self.takes_sign('=')? {
                let value = self.name()?;
                self.describe_graph(Attributes::from([(name.into(), value.into())]), depth);
                return Ok(BTreeSet::new());
            }
            self.nodes_from(name, defaults, line)?
        };
        let mut chain = vec![first];
        while self.takes(&Token::Edge)? {
            chain.push(match self.subgraph(defaults, depth)? {
                Some(nodes) => nodes,
                None => {
                    let name = self.name()?;
                    self.nodes_from(name, defaults, line)?
                }
            });
        }
        let own = self.attribute_lists()?;
        if let [nodes] = &chain[..] {
            self.describe_nodes(nodes, &own, line)?;
        } else {
            let mut attributes = defaults.edge.clone();
            attributes.extend(own);
            self.add_edges(&chain, &attributes, line)?;
        }
        Ok(chain.into_iter().flatten().collect())
    }

    fn subgraph(&mut self, defaults: &Defaults, depth: usize) -> Result<Option<BTreeSet<usize>>, DotError> {
        if self.takes_keyword("subgraph")? || self.next == Token::Sign('{') {
            return self.body(defaults.clone(), depth + 1).map(Some);
        }
        Ok(None)
    }

    /// The node called `name`, and any that follow it after commas. A port only says where an edge is drawn.
    fn nodes_from(&mut self, mut name: String, defaults: &Defaults, line: usize) -> Result<BTreeSet<usize>, DotError> {
        let mut nodes = BTreeSet::new();
        loop {
            nodes.insert(self.node(name, defaults, line)?);
            while self.takes_sign(':')? {
                self.name()?;
            }
            if !self.takes_sign(',')? {
                return Ok(nodes);
            }
            name = self.name()?;
        }
    }

    fn node(&mut self, name: String, defaults: &Defaults, line: usize) -> Result<usize, DotError> {
        if let Some(&known) = self.nodes_by_name.get(&name) {
            return Ok(known);
        }
        let index = self.graph.nodes.len();
        if index == RoomMap::MOST_ROOMS {
            return Err(DotError::new(line, format!("the graph has more nodes than the limit of {index}")));
        }
        self.count(&defaults.node)?;
        self.nodes_by_name.insert(name.clone(), index);
        self.graph.nodes.push(Node { name, attributes: defaults.node.clone(), line });
        Ok(index)
    }

    fn describe_nodes(
        &mut self,
        nodes: &BTreeSet<usize>,
        attributes: &Attributes,
        line: usize,
    ) -> Result<(), DotError> {
        if attributes.is_empty() {
            return Ok(());
        }
        for &index in nodes {
            self.count(attributes)?;
            self.graph.nodes[index].attributes.extend(attributes.clone());
            self.graph.nodes[index].line = line;
        }
        Ok(())
    }

    fn add_edges(&mut self, chain: &[BTreeSet<usize>], attributes: &Attributes, line: usize) -> Result<(), DotError> {
        for [tails, heads] in chain.array_windows() {
            if self.graph.edges.len() + tails.len() * heads.len() > MOST_EDGES {
                return Err(DotError::new(line, format!("the graph has more edges than the limit of {MOST_EDGES}")));
            }
            for &tail in tails {
                for &head in heads {
                    self.count(attributes)?;
                    self.graph.edges.push(Edge { ends: [tail, head], attributes: attributes.clone(), line });
                }
            }
        }
        Ok(())
    }

    fn attribute_lists(&mut self) -> Result<Attributes, DotError> {
        let mut attributes = Attributes::new();
        while self.takes_sign('[')? {
            while !self.takes_sign(']')? {
                if self.takes_sign(',')? || self.takes_sign(';')? {
                    continue;
                }
                let name = self.name()?;
                if !self.takes_sign('=')? {
                    return Err(self.unexpected(&format!("`=` after the attribute {name:?}")));
                }
                attributes.insert(name.into(), self.name()?.into());
            }
        }
        Ok(attributes)
    }

    /// Counts a copy of `attributes` towards the limit.
    fn count(&mut self, attributes: &Attributes) -> Result<(), DotError> {
        const BYTES_OF_AN_ENTRY: usize = 32;
        self.bytes_of_attributes += attributes.values().map(|value| BYTES_OF_AN_ENTRY + value.len()).sum::<usize>();
        if self.bytes_of_attributes > MOST_BYTES_OF_ATTRIBUTES {
            let mebibytes = MOST_BYTES_OF_ATTRIBUTES >> 20;
            return Err(DotError::new(
                self.line,
                format!("the attributes come to more than the limit of {mebibytes} MiB"),
            ));
        }
        Ok(())
    }
}
