//! The words by which a heading or a title is told from a name, in the game's three languages.

use crate::tournament::names::in_small_letters;

const NAMES: &str = "nome nomes aluno aluna alunos alunas estudante estudantes participante \
    participantes jogador jogadores name names student students pupil pupils player players \
    nombre nombres alumno alumna alumnos alumnas estudiante estudiantes jugador jugadores";
/// These may stand beside one of those. "Nome da mãe" has a word that is in neither.
const BESIDE_NAMES: &str = "a o as os de do da dos das del la el of the s e y and completo social \
    primeiro primer first full given lista list sobrenome apellido apellidos";
const SURNAMES: &str = "sobrenome sobrenomes surname last family apellido apellidos";
const TITLES: &str = "turma lista chamada escola colégio torneio série ano professor professora \
    prof profa total class list school tournament grade teacher clase curso escuela torneo grado \
    profesor profesora maestro maestra manhã tarde noite mancala";

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|letter: char| !letter.is_alphabetic())
        .filter(|word| !word.is_empty())
        .map(in_small_letters)
}

fn has(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// Whether a cell stands over a column of the pupils' names.
pub fn is_heading(cell: &str) -> bool {
    words(cell).any(|word| has(NAMES, &word))
        && words(cell).all(|word| has(NAMES, &word) || has(BESIDE_NAMES, &word))
}

/// The name by which a pupil has chosen to be known, which Brazilian schools record beside the other.
pub fn is_social_name_heading(cell: &str) -> bool {
    is_heading(cell) && words(cell).any(|word| word == "social")
}

pub fn is_surname_heading(cell: &str) -> bool {
    !is_heading(cell) && words(cell).any(|word| has(SURNAMES, &word))
}

pub fn is_title(text: &str) -> bool {
    text.ends_with(':')
        || text.starts_with(|it: char| it.is_ascii_digit() || "#`".contains(it))
        || words(text).any(|word| has(TITLES, &word) || has(NAMES, &word))
}
