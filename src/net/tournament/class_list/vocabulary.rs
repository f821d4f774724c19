//! The words by which a heading or a title is told from a name, in the game's three languages.
//! They are listed in small letters and without accents.

use crate::tournament::names::{is_among, is_particle, plain};

const NAMES: &str = "nome nomes name names nombre nombres";
const PUPILS: &str = "aluno aluna alunos alunas estudante estudantes educando educanda educandos \
    discente discentes crianca criancas cursista participante participantes jogador jogadores \
    student students pupil pupils child player players alumno alumna alumnos alumnas estudiante \
    estudiantes jugador jugadores";
/// These may stand beside a word for pupils. "Situação do aluno" has one that is not here.
const FILLERS: &str = "a o as os de do da dos das del la el of the s e y and lista list";
/// A column that is headed by one of these holds no pupil's name, though it may say "nome".
const OTHER_COLUMNS: &str = "contato professor professora escola turma serie turno curso usuario \
    matricula ra nascimento sexo situacao telefone contact teacher school class user middle \
    profesor escuela";
const PARENTS: &str = "mae pai pais responsavel responsaveis filiacao mother father parent \
    guardian madre padre tutor apoderado acudiente";
const CHOSEN: &str = "social afetivo preferred chosen";
const SURNAMES: &str = "sobrenome sobrenomes surname apellido apellidos";
const TITLES: &str = "turma lista chamada escola colegio torneio serie ano professor professora \
    prof profa total class list school tournament grade teacher clase curso escuela torneo grado \
    profesor profesora maestro maestra manha tarde noite mancala secretaria prefeitura governo \
    emef diretor diretora assinatura pagina emitido impresso";
const HAS_LEFT: &str = "transferido transferida remanejado remanejada remanejamento desistente \
    evadido evadida cancelado cancelada inativo inativa falecido falecida transferred withdrawn \
    inactive trasladado trasladada retirado retirada";
const PLACEHOLDERS: &str = "nao;nao informado;nao possui;nao tem;nao consta;nao se aplica;\
    nao declarado;sem nome social;nenhum;n/a;n/d;#n/a;#n/d;null;none;ninguno;no aplica";

/// What a cell says of the column under it. The later of those for names are the surer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Heading {
    Parent,
    /// Classes, and all else that is known not to be wanted.
    Other,
    Surname,
    /// The name by which a pupil has chosen to be known, which Brazilian schools record beside
    /// the one in the civil register.
    SocialName,
    /// A name with words that are not listed here, such as "Nome civil".
    SomeName,
    Name,
    Pupil,
}

fn words(text: &str) -> Vec<String> {
    let words = text.split(|letter: char| !letter.is_alphabetic());
    words.filter(|word| !word.is_empty()).map(plain).collect()
}

fn has_any(words: &[String], list: &str) -> bool {
    words.iter().any(|word| is_among(list, word))
}

pub fn heading(cell: &str) -> Option<Heading> {
    let words = words(cell);
    let has = |list| has_any(&words, list);
    let has_only = |list| words.iter().all(|word| is_among(list, word) || is_among(FILLERS, word));
    Some(match has(NAMES) {
        _ if has(PARENTS) => Heading::Parent,
        _ if has(OTHER_COLUMNS) => Heading::Other,
        true if has("last family ultimo") => Heading::Surname,
        true if has(CHOSEN) => Heading::SocialName,
        true if has(PUPILS) => Heading::Pupil,
        true if has_only(NAMES) || has("completo full") => Heading::Name,
        true => Heading::SomeName,
        false if has(SURNAMES) => Heading::Surname,
        false if has(PUPILS) && has_only(PUPILS) => Heading::Pupil,
        false => return None,
    })
}

pub fn is_title(text: &str) -> bool {
    let words = words(text);
    text.ends_with(':')
        || text.starts_with(|it: char| it.is_ascii_digit() || "#`".contains(it))
        || [TITLES, NAMES, PUPILS].iter().any(|list| has_any(&words, list))
}

pub fn says_has_left(cell: &str) -> bool {
    has_any(&words(cell), HAS_LEFT)
}

/// What a school's system writes in a cell for which it has nothing.
pub fn is_placeholder(cell: &str) -> bool {
    let cell = plain(cell);
    PLACEHOLDERS.split(';').any(|known| known == cell)
}

pub fn begins_as_surname(text: &str) -> bool {
    matches!(&words(text)[..], [first, _, ..] if is_particle(first))
}
