use super::*;

fn names_in(text: &str, reading: Option<Reading>) -> Vec<String> {
    let lines = read(text, reading).unwrap().lines.into_iter().filter(|line| !line.is_left_out);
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

/// In each, `<1>` to `<3>` stand for the pupils.
#[test]
fn finds_the_pupils_and_nobody_else_in_a_schools_list() {
    let class = ["Ana Clara da Silva", "João Luz", "Íris Sá"];
    let misread = [
        "Matrícula | Nome Civil | Nome Social\n71 | <1> |\n72 | <2> |\n73 | Ivo Sá | <3>",
        "Nome social;Nome de registro\nNão informado;<1>\nN/A;<2>\n<3>;Ivo Sá",
        "Nome;Nome social\n<1>;NÃO POSSUI\n<2>;Não se aplica\n<3>;--",
        "Nº | Nome do educando | Turma | Responsável\n1 | <1> | 5A | Rosa Silva\n\
         2 | <2> | 5A | Lia Luz\n3 | <3> | 5A | Eva Sá",
        "Filiação 1\tDiscente\tNome do responsável pelo aluno\nRosa Silva\t<1>\tRui Silva\n\
         Lia Luz\t<2>\tLia Luz\nEva Sá\t<3>\tEva Sá",
        "Mãe;Nº;Craque\nRosa Silva;1;<1>\nLia Luz;2;<2>\nEva Sá;3;<3>",
        "Nome do padrinho;NOME DA CRIANCA (sem abreviar)\nRui Reis;<1>\nGil Paz;<2>\nIvo Gama;<3>",
        "Carimbo de data/hora,Qual é o seu nome completo?,Quem autoriza?\n\
         01/03/2027 10:00,<1>,Rosa Silva\n01/03/2027 10:01,<2>,Lia Luz\n01/03/2027 10:02,<3>,Eva Sá",
        "Secretaria de Educação;;\nNº de chamada;Nome do Aluno;Situação do Aluno\n1;<1>;Ativo\n\
         2;Caio Reis;Transferido\n3;<2>;Ativo\n4;Bia Paz;REMANEJADA\n5;<3>;Ativo\n;Página 1 de 1;",
        "1\t<1>\tRosa Silva\n2\t<2>\tLia Luz\n3\t<3>\tEva Sá",
        "<1>;Estudante\n<2>;Estudante\n<3>;Estudante",
        "da Silva, Ana Clara\nLuz, João\nSá, Íris",
        "da Silva\tAna Clara\nLuz\tJoão\nSá\tÍris",
        "Ana Clara;da Silva\nJoão;Luz\nÍris;Sá",
        "5º B\nNome\n1. da Silva, Ana Clara\n2. <2>\n3. Sá, Íris",
        "Nº;Aluno\n1;da Silva, Ana Clara\n2;Luz, João\n3;Sá, Íris",
        "\"da Silva, Ana Clara\",5A\n\"Luz, João\",5A\n\"Sá, Íris\",5A",
        "<1>, manhã\n<2>, manhã\n<3>, tarde",
        "Nº Nome Nascimento Sexo\n01 <1> 12/03/2015 F Ativo\n02 <2> 01/07/2015 M Ativo\n\
         03 Caio Reis 02/02/2015 M Transferido\n04 <3> 30/11/2014 F Ativo\nEmitido em 01/03/2027",
        "<1> - (11) 91234-5678\n<2> <joao@escola.br>\n<3> 20271234",
    ]
    .map(|text| (1..).zip(class).fold(text.to_owned(), |it, (n, name)| it.replace(&format!("<{n}>"), name)))
    .map(|text| (names_in(&text, None), text));
    let misread: Vec<_> = misread.iter().filter(|(names, _)| *names != class).collect();
    assert!(misread.is_empty(), "{misread:#?}");
    assert_eq!(names_in("da Silva, Ana Clara", None), class[..1]);
    assert_eq!(names_in("Luz, Ana\nLuz, Bia\nLuz, Zé", None), ["Ana Luz", "Bia Luz", "Zé Luz"]);
}

#[test]
fn parents_do_not_stand_in_for_missing_pupils() {
    for text in [
        "Nº;Nome do aluno;Nome da mãe\n1;;Rosa Silva\n2;;Lia Luz\n3;;Eva Sá",
        "Nº;Nome do aluno;Nome da mãe\n1;;Rosa Silva",
        "Nº;Responsável;Turma\n1;Rosa Silva;5A\n2;Lia Luz;5A\n3;Eva Sá;5A",
    ] {
        assert_eq!(names_in(text, None), [""; 0], "{text:?}");
    }
    let text = "Aluno da turma;Mãe\nAna Lima;Rosa Silva\nJoão Luz;Lia Luz";
    assert_eq!(names_in(text, None), ["Ana Lima", "João Luz"]);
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
    assert_eq!(check_file("Ana\r\nJo\u{fffd}o"), Err(ListError::Encoding));
    assert_eq!(check_file("PK\u{3}\u{4}\u{fffd}"), Err(ListError::NotText));
    assert_eq!(error("1;2\n\n3;4"), ListError::NoNames);
    assert_eq!(error(&"Ana\n".repeat(MAX_LINES + 1)), ListError::TooLong);
    assert_eq!(error(&"Ana,".repeat(MAX_LENGTH)), ListError::TooLong);
    let lines = read(&format!("Ana\n\nИван\n{}", "a".repeat(61)), None).unwrap().lines;
    let faults: Vec<_> =
        lines.into_iter().filter_map(|it| Some((it.number, it.name.err()?))).collect();
    assert_eq!(faults, [(3, TextError::Character('И')), (4, TextError::TooLong(60))]);
}
