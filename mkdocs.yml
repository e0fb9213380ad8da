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
  - Play:
      - docs/playing.md
      - docs/rules.md
      - docs/lobby.md
      - docs/notifications.md
      - docs/review.md
      - docs/advice.md
      - docs/puzzles.md
      - docs/rating.md
      - docs/fairness.md
      - docs/offline.md
      - docs/terminal.md
  - Host a site:
      - docs/hosting.md
      - docs/site.md
      - docs/moderation.md
      - docs/tournaments.md
      - docs/seasons.md
      - docs/telegram.md
      - docs/server.md
      - docs/backups.md
      - docs/servers.md
      - docs/performance.md
  - Build on the library:
      - docs/first-bot.md
      - docs/python.md
      - docs/search.md
      - docs/bots.md
      - docs/arena.md
      - docs/bots-online.md
      - docs/records.md
      - docs/learning.md
      - docs/protocol.md
  - Contribute:
      - CONTRIBUTING.md
      - docs/architecture.md
      - docs/extending.md
      - docs/browser-client.md
      - docs/languages.md
  - Reference:
      - docs/reference/python.md
      - docs/reference/commands.md
      - docs/reference/routes.md
      - docs/reference/errors.md
  - About:
      - CHANGELOG.md
      - SECURITY.md
      - CREDITS.md
