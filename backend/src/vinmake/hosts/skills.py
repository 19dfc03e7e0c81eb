"""`make skills` runs this, to write the generated files of the `skills` folder."""

from vinmake.bootstrap import load_registry
from vinmake.engine.skills import SHIPPED, write_skills

if __name__ == "__main__":
    write_skills(load_registry(), SHIPPED)
