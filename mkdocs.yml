site_name: pydurak
hooks: [scripts/manual/hooks.py]
theme:
  name: readthedocs
  highlightjs: false # it would come from another site
markdown_extensions: [attr_list, pycon, pymdownx.superfences]
validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn
plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [src]
          options: { show_root_heading: true, show_source: false, members_order: source }
nav:
  - README.md
  - Play: [docs/playing.md]
  - Reference:
      - docs/reference/python.md
      - docs/reference/commands.md
      - docs/reference/routes.md
      - docs/reference/errors.md
