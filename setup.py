"""Build the package from the metadata and the requirements in settings.ini."""

from configparser import ConfigParser
from pathlib import Path

from setuptools import find_packages, setup

parser = ConfigParser()
parser.read_string(Path("settings.ini").read_text(encoding="utf-8-sig"))
settings = parser["DEFAULT"]
name = settings["lib_name"]
extras = [key.removesuffix("_requirements") for key in settings if key.endswith("_requirements")]

setup(
    version=settings["version"],
    description=settings["description"],
    long_description=Path("README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    python_requires=f">={settings['min_python']}",
    install_requires=settings["requirements"].split(),
    extras_require={extra: settings[f"{extra}_requirements"].split() for extra in extras},
    entry_points={"console_scripts": settings["console_scripts"].split()},
    # A wheel carries the data and the book inside the package.
    packages=[*find_packages(include=[f"{name}*"]), f"{name}.data", f"{name}.nbs"],
    package_dir={f"{name}.data": "data", f"{name}.nbs": "nbs"},
    package_data={f"{name}.data": ["*.json", "*/*"], f"{name}.nbs": ["*.ipynb", "*/*.ipynb", "images/*"]},
    include_package_data=False,
)
