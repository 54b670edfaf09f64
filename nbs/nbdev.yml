project:
  output-dir: _docs

website:
  title: "Sebulba"
  site-url: "/"
  description: "Train Mad Pod Racing bots by population-based self-play, and export one file to submit"
  repo-branch: main
  repo-url: ""

format-links:
  - html
  - format: commonmark
    text: Markdown
