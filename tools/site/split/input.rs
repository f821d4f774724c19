//! The parts of a linked module that splitting it needs.

use crate::Outcome;
use wasmparser::{
    ConstExpr, DataKind, ElementItems, ElementKind, Export, FunctionBody, Global, Import,
    KnownCustom, Linking, MemoryType, Operator, Parser, Payload, RelocationEntry, SymbolInfo,
    TypeSectionReader,
};

#[derive(Default)]
pub struct Module<'a> {
    pub types: Option<TypeSectionReader<'a>>,
    /// All are functions, and take the first indices.
    pub imports: Vec<Import<'a>>,
    /// The type of every function, imported or not.
    pub function_types: Vec<u32>,
    pub bodies: Vec<FunctionBody<'a>>,
    pub memory: Option<MemoryType>,
    pub globals: Vec<Global<'a>>,
    pub exports: Vec<Export<'a>>,
    /// The function in each slot of the table, from slot 1. Slot 0 is the null pointer.
    pub table: Vec<u32>,
    pub segments: Vec<Segment<'a>>,
    pub symbols: Vec<SymbolInfo<'a>>,
    /// Each with its place in the file, in order.
    pub relocations: Vec<(usize, RelocationEntry)>,
}

pub struct Segment<'a> {
    pub address: i32,
    pub bytes: &'a [u8],
    /// Where the bytes begin in the file.
    pub start: usize,
}

fn constant(expression: &ConstExpr) -> Outcome<i32> {
    match expression.get_operators_reader().read()? {
        Operator::I32Const { value } => Ok(value),
        other => Err(format!("cannot split a module with the offset {other:?}").into()),
    }
}

impl<'a> Module<'a> {
    pub fn read(wasm: &'a [u8]) -> Outcome<Module<'a>> {
        let (mut module, mut section_starts) = (Module::default(), Vec::new());
        for payload in Parser::new(0).parse_all(wasm) {
            let payload = payload?;
            section_starts.extend(payload.as_section().map(|(_, range)| range.start as usize));
            module.add(payload, &section_starts)?;
        }
        module.relocations.sort_by_key(|&(place, _)| place);
        Ok(module)
    }

    fn add(&mut self, payload: Payload<'a>, section_starts: &[usize]) -> Outcome<()> {
        match payload {
            Payload::TypeSection(types) => self.types = Some(types),
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    let import = import?;
                    let wasmparser::TypeRef::Func(kind) = import.ty else {
                        return Err(format!("the import {} is no function", import.name).into());
                    };
                    self.function_types.push(kind);
                    self.imports.push(import);
                }
            }
            Payload::FunctionSection(kinds) => {
                self.function_types.extend(kinds.into_iter().collect::<Result<Vec<_>, _>>()?);
            }
            Payload::MemorySection(all) => self.memory = all.into_iter().next().transpose()?,
            Payload::GlobalSection(all) => {
                self.globals = all.into_iter().collect::<Result<_, _>>()?
            }
            Payload::ExportSection(all) => {
                self.exports = all.into_iter().collect::<Result<_, _>>()?
            }
            Payload::ElementSection(elements) => {
                for element in elements {
                    match element.map(|element| (element.kind, element.items))? {
                        (
                            ElementKind::Active { offset_expr, .. },
                            ElementItems::Functions(items),
                        ) if constant(&offset_expr)? == 1 => {
                            self.table = items.into_iter().collect::<Result<_, _>>()?;
                        }
                        _ => return Err("the table is not as the linker lays it out".into()),
                    }
                }
            }
            Payload::CodeSectionEntry(body) => self.bodies.push(body),
            Payload::DataSection(segments) => {
                for segment in segments {
                    let segment = segment?;
                    let DataKind::Active { offset_expr, .. } = &segment.kind else {
                        return Err("cannot split a module with passive data".into());
                    };
                    let (bytes, end) = (segment.data, segment.range.end as usize);
                    let address = constant(offset_expr)?;
                    self.segments.push(Segment { address, bytes, start: end - bytes.len() });
                }
            }
            Payload::StartSection { .. } => return Err("cannot split a start function".into()),
            Payload::CustomSection(section) => {
                self.add_custom(section.as_known(), section_starts)?
            }
            _ => {}
        }
        Ok(())
    }

    fn add_custom(&mut self, section: KnownCustom<'a>, section_starts: &[usize]) -> Outcome<()> {
        match section {
            KnownCustom::Linking(linking) => {
                for part in linking {
                    if let Linking::SymbolTable(symbols) = part? {
                        self.symbols = symbols.into_iter().collect::<Result<_, _>>()?;
                    }
                }
            }
            KnownCustom::Reloc(relocations) => {
                let start = section_starts[relocations.section_index() as usize];
                for entry in relocations.entries() {
                    let entry = entry?;
                    self.relocations.push((start + entry.offset as usize, entry));
                }
            }
            _ => {}
        }
        Ok(())
    }
}
