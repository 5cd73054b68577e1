//! Puts look-alike functions side by side, where gzip, which looks back only 32 KB, finds them.
//!
//! Most of the game is copies of generic functions that differ only in what they call.

use std::convert::Infallible;
use std::error::Error;

use wasm_encoder::reencode::{self, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, FunctionBody, FunctionSectionReader, Parser, Payload, TypeRef,
};

/// The same module with its functions in another order.
pub fn regroup(wasm: &[u8]) -> Result<Vec<u8>, Box<dyn Error>> {
    let (mut imported, mut shapes) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => shapes.push(shape(wasm, &body)?),
            _ => {}
        }
    }
    let mut order: Vec<_> = (0..shapes.len()).collect();
    order.sort_by_key(|&old| &shapes[old]);
    let mut new_index: Vec<_> = (0..(imported + order.len()) as u32).collect();
    for (new, old) in order.iter().enumerate() {
        new_index[imported + old] = (imported + new) as u32;
    }
    let mut module = Module::new();
    Renumbering { order, new_index }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// The first byte of each instruction, which leaves out what it calls and the constants that it uses.
fn shape(wasm: &[u8], body: &FunctionBody) -> wasmparser::Result<Vec<u8>> {
    let instructions = body.get_operators_reader()?.into_iter_with_offsets();
    instructions
        .map(|found| found.map(|(_, offset)| wasm[offset as usize]))
        .collect()
}

struct Renumbering {
    /// The old place of each of the module's own functions.
    order: Vec<usize>,
    /// By old index, which counts the imported functions too.
    new_index: Vec<u32>,
}

type Reencoded<T> = Result<T, reencode::Error>;

impl Reencode for Renumbering {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Reencoded<u32> {
        Ok(self.new_index[old as usize])
    }

    fn parse_function_section(
        &mut self,
        new: &mut FunctionSection,
        old: FunctionSectionReader,
    ) -> Reencoded<()> {
        let types = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &old in &self.order {
            new.function(types[old]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        new: &mut CodeSection,
        old: CodeSectionReader,
    ) -> Reencoded<()> {
        let bodies = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        for old in self.order.clone() {
            self.parse_function_body(new, bodies[old].clone())?;
        }
        Ok(())
    }
}
