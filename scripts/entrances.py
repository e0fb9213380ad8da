"""An import rule for import-linter: a package that is listed is imported from outside only by its `__init__.py`."""

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, fields, output


class OneEntrance(Contract):
    packages = fields.ListField(subfield=fields.StringField())

    def check(self, graph: ImportGraph, verbose: bool) -> ContractCheck:
        faults: list[str] = []
        for package in self.packages:  # type: ignore[attr-defined]  # a field becomes its value
            inside = graph.find_descendants(package)
            for module in inside:
                outsiders = graph.find_modules_that_directly_import(module) - inside - {package}
                faults += [f"{importer} imports {module}, and not {package}" for importer in outsiders]
        return ContractCheck(kept=not faults, metadata={"faults": sorted(faults)})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for fault in check.metadata["faults"]:
            output.print_error(fault)
