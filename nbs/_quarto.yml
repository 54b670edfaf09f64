project:
  type: website

format:
  html:
    theme: cosmo
    css: styles.css
    toc: true
    code-overflow: wrap
    code-summary: How it is drawn
    html-math-method: mathml  # needs no network
    grid:
      body-width: 960px

website:
  sidebar:
    style: floating
    search: true
    collapse-level: 2

metadata-files: [nbdev.yml, sidebar.yml]
