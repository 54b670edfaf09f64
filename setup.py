"""Builds the package from the metadata in settings.ini."""

from configparser import ConfigParser
from pathlib import Path

from setuptools import find_packages, setup

parser = ConfigParser()
parser.read("settings.ini", encoding="utf-8")
project = parser["DEFAULT"]

setup(
    name=project["lib_name"],
    version=project["version"],
    description=project["description"],
    long_description=Path("README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    python_requires=f">={project['min_python']}",
    packages=[*find_packages(include=["sebulba_nb*"]), "sebulba_nb.data"],
    package_dir={"sebulba_nb.data": "data"},
    package_data={
        "sebulba_nb.data": [
            "*.json",
            "presets/*.toml",
            "questions/*.toml",
            "champions/*.safetensors",
            "ladder/*.safetensors",
            "lab/*",
            "cpp/*.cpp",
        ]
    },
    install_requires=project["requirements"].split(),
    extras_require={
        key.removesuffix("_requirements"): value.split()
        for key, value in project.items()
        if "_requirements" in key
    },
    entry_points={"console_scripts": project["console_scripts"].split()},
)
