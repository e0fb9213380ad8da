"""For MkDocs. The site is laid out as the repository is, so that one link works in both."""

import re
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

from scripts.manual import reference

ROOT = Path(__file__).parents[2]
BESIDE_THE_DOCS = ("*.md", "LICENSE", "deploy/[!.]*", "examples/*.*")
# In the repository, a page of the reference only says how to build it.
GENERATED = re.compile(r"<!-- generated: (\w+) -->.*", re.DOTALL)


def on_files(files: Files, config: MkDocsConfig) -> Files:
    themes = [file for file in files if file.src_dir != config.docs_dir]
    paths = [path for pattern in ("docs/**/*.*", *BESIDE_THE_DOCS) for path in ROOT.glob(pattern)]
    ours = [File(str(path.relative_to(ROOT)), str(ROOT), config.site_dir, config.use_directory_urls) for path in paths]
    return Files(themes + ours)


def on_page_markdown(markdown: str, **_: object) -> str:
    return GENERATED.sub(lambda mark: getattr(reference, mark[1])(), markdown)
