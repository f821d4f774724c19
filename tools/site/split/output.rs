//! Writes the modules. Encoding them afresh also shortens every number that the linker padded.

use super::input::Module;
use super::reach::{Layer, Plan};
use crate::Outcome;
use std::collections::{BTreeSet, HashMap};
use std::convert::Infallible;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{
    CodeSection, ConstExpr, DataSection, ElementSection, Elements, EntityType, ExportKind,
    ExportSection, FunctionSection, GlobalSection, ImportSection, Instruction, MemorySection,
    RefType, TableSection, TableType, TypeSection,
};
use wasmparser::Operator;

/// The new index of each function that a module has, by its old one.
struct Renumbering(HashMap<u32, u32>);

impl Renumbering {
    fn new(order: impl Iterator<Item = u32>) -> Renumbering {
        Renumbering(order.zip(0..).collect())
    }
}

impl Reencode for Renumbering {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error<Infallible>> {
        Ok(self.0[&old])
    }
}

struct Writer<'a> {
    module: &'a Module<'a>,
    plan: &'a Plan,
    /// The function in each slot from 1: the linker's slots, then those that join the modules.
    table: Vec<u32>,
}

pub fn write(module: &Module, plan: &Plan) -> Outcome<[Vec<u8>; 5]> {
    let shared = plan.layers[1..].iter().flat_map(|layer| &layer.shared);
    let joints: BTreeSet<_> =
        shared.chain(&plan.doors).filter(|it| !module.table.contains(it)).collect();
    let writer =
        Writer { module, plan, table: module.table.iter().chain(joints).copied().collect() };
    let [online, extras, organiser, flat] =
        [1, 2, 3, 4].map(|depth| writer.later(&plan.layers[depth]));
    Ok([writer.first()?, online?, extras?, organiser?, flat?])
}

impl Writer<'_> {
    fn slot(&self, function: u32) -> i32 {
        1 + self.table.iter().take_while(|&&other| other != function).count() as i32
    }

    fn table_type(&self) -> TableType {
        let minimum = 1 + self.table.len() as u64;
        let element_type = RefType::FUNCREF;
        TableType { element_type, table64: false, minimum, maximum: None, shared: false }
    }

    fn types(&self, indices: &mut Renumbering) -> Outcome<TypeSection> {
        let mut types = TypeSection::new();
        indices.parse_type_section(&mut types, self.module.types.clone().ok_or("no types")?)?;
        Ok(types)
    }

    /// A call to a function that the module lacks, which is a door, goes through the table.
    fn code(
        &self,
        functions: &[u32],
        indices: &mut Renumbering,
    ) -> Outcome<(FunctionSection, CodeSection)> {
        let (module, mut kinds, mut code) =
            (self.module, FunctionSection::new(), CodeSection::new());
        for &index in functions {
            let body = &module.bodies[index as usize - module.imports.len()];
            let mut function = indices.new_function_with_parsed_locals(body)?;
            for operator in body.get_operators_reader()? {
                match operator? {
                    Operator::Call { function_index: door } if !indices.0.contains_key(&door) => {
                        assert!(self.plan.doors.contains(&door), "a call with no relocation");
                        let type_index = module.function_types[door as usize];
                        function.instruction(&Instruction::I32Const(self.slot(door)));
                        function
                            .instruction(&Instruction::CallIndirect { type_index, table_index: 0 })
                    }
                    other => function.instruction(&indices.instruction(other)?),
                };
            }
            kinds.function(module.function_types[index as usize]);
            code.function(&function);
        }
        Ok((kinds, code))
    }

    /// Fills the slots whose functions `is_own` picks. Calling any other slot traps.
    fn elements(&self, indices: &Renumbering, is_own: impl Fn(u32) -> bool) -> ElementSection {
        let (mut elements, mut slot) = (ElementSection::new(), 1);
        for run in self.table.chunk_by(|&a, &b| is_own(a) == is_own(b)) {
            if is_own(run[0]) {
                let functions = run.iter().map(|old| indices.0[old]).collect();
                elements.active(None, &ConstExpr::i32_const(slot), Elements::Functions(functions));
            }
            slot += run.len() as i32;
        }
        elements
    }

    fn first(&self) -> Outcome<Vec<u8>> {
        let Writer { module, plan, .. } = self;
        let order =
            (0..module.imports.len() as u32).chain(plan.layers[0].functions.iter().copied());
        let indices = &mut Renumbering::new(order);
        let (mut imports, mut globals) = (ImportSection::new(), GlobalSection::new());
        let (mut exports, mut data) = (ExportSection::new(), DataSection::new());
        for &import in &module.imports {
            indices.parse_import(&mut imports, import)?;
        }
        for global in &module.globals {
            indices.parse_global(&mut globals, global.clone())?;
        }
        for &export in &module.exports {
            indices.parse_export(&mut exports, export)?;
        }
        exports.export("table", ExportKind::Table, 0).export("stack", ExportKind::Global, 0);
        for (index, segment) in module.segments.iter().enumerate() {
            let later_runs = plan.layers[1..].iter().flat_map(|layer| &layer.data[index]);
            let mut bytes = segment.bytes.to_vec();
            later_runs.for_each(|run| bytes[run.clone()].fill(0));
            data.active(0, &ConstExpr::i32_const(segment.address), bytes);
        }
        let (kinds, code) = self.code(&plan.layers[0].functions, indices)?;
        let memory = indices.memory_type(module.memory.ok_or("no memory")?)?;

        let mut wasm = wasm_encoder::Module::new();
        wasm.section(&self.types(indices)?).section(&imports).section(&kinds);
        wasm.section(TableSection::new().table(self.table_type()));
        wasm.section(MemorySection::new().memory(memory)).section(&globals).section(&exports);
        wasm.section(&self.elements(indices, |function| indices.0.contains_key(&function)));
        wasm.section(&code).section(&data);
        Ok(wasm.finish())
    }

    fn later(&self, layer: &Layer) -> Outcome<Vec<u8>> {
        let module = self.module;
        let indices = &mut Renumbering::new(layer.shared.iter().chain(&layer.functions).copied());
        let (mut imports, mut data) = (ImportSection::new(), DataSection::new());
        imports.import("game", "memory", indices.memory_type(module.memory.ok_or("no memory")?)?);
        imports.import("game", "table", self.table_type());
        imports.import("game", "stack", indices.global_type(module.globals[0].ty)?);
        for &function in &layer.shared {
            let kind = EntityType::Function(module.function_types[function as usize]);
            imports.import("slots", &self.slot(function).to_string(), kind);
        }
        for (segment, runs) in module.segments.iter().zip(&layer.data) {
            for run in runs {
                let address = ConstExpr::i32_const(segment.address + run.start as i32);
                data.active(0, &address, segment.bytes[run.clone()].iter().copied());
            }
        }
        let (kinds, code) = self.code(&layer.functions, indices)?;

        let mut wasm = wasm_encoder::Module::new();
        wasm.section(&self.types(indices)?).section(&imports).section(&kinds);
        wasm.section(&self.elements(indices, |function| layer.functions.contains(&function)));
        wasm.section(&code).section(&data);
        Ok(wasm.finish())
    }
}
