use super::*;

fn names_in(text: &str, reading: Option<Reading>) -> Vec<String> {
    let lines = read(text, reading).unwrap().lines.into_iter().filter(|line| !line.is_title);
    lines.map(|line| line.name.unwrap().as_str().to_owned()).collect()
}

#[test]
fn finds_the_same_class_however_it_comes() {
    let class = ["Ana Lima", "João Conceição", "Ana Lima", "Íris D’Ávila"];
    for text in [
        "Ana Lima\nJoão Conceição\nAna Lima\nÍris D’Ávila",
        "\u{feff}Nome\r\n\r\nAna Lima\r\nJoa\u{303}o Conceic\u{327}a\u{303}o\r\n \r\nAna Lima\r\nÍris D’Ávila\r\n",
        "Ana Lima\rJoão  Conceição \rAna Lima\rÍris D’Ávila\r",
        "*5º B – manhã*\n1. Ana Lima ✅\n02 - João Conceição\n3) Ana Lima\n4.\u{2060} \u{2060}Íris D’Ávila\nFaltam dois",
        "Meninas e meninos:\n- Ana Lima\n• João Conceição\n* Ana Lima\n– Íris D’Ávila\nTotal: 4",
        "Ana Lima,\nJoão Conceição,\nAna Lima,\nÍris D’Ávila",
        "Ana Lima, João Conceição, Ana Lima e Íris D’Ávila.",
        "Inscritos: Ana Lima, João Conceição, Ana Lima, Íris D’Ávila",
        "Ana Lima;João Conceição;Ana Lima;Íris D’Ávila",
        "Os Tucanos\n# 2027\n\nAna Lima\nJoão Conceição\nAna Lima\nÍris D’Ávila",
        "01 123456789-0 Ana Lima\n2º João Conceição\n5A - Ana Lima\n10Íris D’Ávila",
        "Nº;Nome do aluno;Nome social\n1;Ana Lima;\n2;João Conceição;\n3;Ana Lima;\n4;Ivo D’Ávila;Íris D’Ávila",
        "Nome;Sobrenome;Nome social\nAna;Lima;\nJoão;Conceição;\nAna;Lima;\nIvo;D’Ávila;Íris D’Ávila",
        "[10:15, 12/03/2026] Rita: Ana Lima\nJoão Conceição\n12/03/2026 10:16 - Rita: Ana Lima\nÍris D’Ávila",
        "sep=;\nEscola Sol;;;\nAlunos;;;\n;;;\nNº;Nome da mãe;Nome do(a) aluno(a);Turma\n1;Rosa;Ana Lima;5A\n\
         2;Lia;João Conceição;5A\n3;Eva;Ana Lima;5A\n4;Bel;Íris D’Ávila;5A\nTotal;4;;\n",
        "Surname,First name,Notes\nLima,Ana,\"late,\nsometimes\"\nConceição,João,\nLima,Ana,\nD’Ávila,Íris,",
        "1\tAna Lima\tManhã\ta@b.br\n2\tJoão Conceição\tManhã\tj@b.br\n3\tAna Lima\tTarde\t\n4\tÍris D’Ávila\tManhã\t",
        "Sala 12\nAna;Lima\nJoão;Conceição\nAna;Lima\nÍris;D’Ávila",
        "Nº\tNome\tNº\tNome\n1\tAna Lima\t3\tJoão Conceição\n2\tAna Lima\t4\tÍris D’Ávila",
        "\"Ana Lima\nJoão Conceição\nAna Lima\nÍris D’Ávila",
        "| Nome | Turma |\n|---|---|\n| Ana Lima | 5A |\n| João Conceição | 5A |\n| Ana Lima | 5A |\n| Íris D’Ávila | 5A |",
    ] {
        assert_eq!(names_in(text, None), class, "{text:?}");
    }
    assert_eq!(names_in("Ana, Bia e Zé", None), ["Ana", "Bia", "Zé"]);
    assert_eq!(names_in("=1+1\n<b>\n@ana", None), ["=1+1", "<b>", "@ana"]);
}

#[test]
fn two_columns_of_words_can_be_read_in_each_way() {
    let text = "Ana;Bia\nCaio;Davi";
    let offered = read(text, None).unwrap().readings;
    let examples: Vec<&str> = offered.iter().map(|(_, example)| example.as_str()).collect();
    assert_eq!(examples, ["Ana, Caio", "Bia, Davi", "Ana Bia, Caio Davi", "Ana, Bia"]);
    assert_eq!(names_in(text, Some(Reading::EveryCell)), ["Ana", "Bia", "Caio", "Davi"]);
}

#[test]
fn names_the_cause_of_what_cannot_be_read() {
    let error = |text: &str| read(text, None).unwrap_err();
    assert_eq!(error("Ana\r\nJo\u{fffd}o"), ListError::Encoding(2));
    assert_eq!(error("PK\u{3}\u{4}\u{fffd}"), ListError::NotText);
    assert_eq!(error("1;2\n\n3;4"), ListError::NoNames);
    assert_eq!(error(&"Ana\n".repeat(MAX_LINES + 1)), ListError::TooLong);
    assert_eq!(error(&"Ana,".repeat(MAX_LENGTH)), ListError::TooLong);
    let lines = read(&format!("Ana\n\nИван\n{}", "a".repeat(61)), None).unwrap().lines;
    let faults: Vec<_> =
        lines.into_iter().filter_map(|it| Some((it.number, it.name.err()?))).collect();
    assert_eq!(faults, [(3, TextError::Character('И')), (4, TextError::TooLong(60))]);
}
