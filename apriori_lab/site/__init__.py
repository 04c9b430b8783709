"""The course as a static site: lessons as pages, the Lab in Pyodide, and JupyterLite."""
