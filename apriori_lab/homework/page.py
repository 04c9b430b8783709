"""A student's page: the forms of their paper, with no answers, and a button that saves theirs."""

from collections.abc import Sequence
from html import escape

from ..player.assets import HAND_IN, script, style_sheet
from ..player.packing import to_json
from ..player.page import whole_page
from ..practice.exercise import Exercise
from ..practice.points import worth
from .hand_ins import FORMAT, VERSION
from .record import Paper

HOW = (
    "Your answers are kept in this browser as you go. Where the answer is “none”, leave the list "
    "empty. When you have finished, press "
    "“Save my answers” at the foot of the page, and hand in the file that it saves."
)


def student_page(title: str, paper: Paper, exercises: Sequence[Exercise]) -> str:
    """It works offline."""
    student = paper.student
    total = sum(part.points for exercise in exercises for part in exercise.parts)
    who = " · ".join(filter(None, [student.name, f"ID {student.id}", worth(total)]))
    forms = (
        exercise._form.question(number, paper.mark) for number, exercise in enumerate(exercises, 1)
    )
    head = {"format": FORMAT, "version": VERSION, "title": title, "id": student.id}
    html = (
        f"<style>{style_sheet()}{style_sheet('exercise')}{style_sheet('homework')}</style>\n"
        f'<header class="al-homework"><h1>{escape(title)}</h1><p>{escape(who)}</p><p>{HOW}</p>'
        f"</header>\n{'\n'.join(forms)}\n"
        f'<footer class="al-homework" data-head="{escape(to_json(head | {"paper": paper.mark}))}" '
        f'data-file="{escape(student.file)}-answers.json"></footer>\n'
        f'<script type="module">{script(*HAND_IN)}</script>'
    )
    return whole_page(f"{title}: {student.id}", html)
