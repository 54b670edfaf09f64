"""The review in the lab, on a laptop's screen."""

import json

import pytest
from browsing import plays, run_all
from playwright.sync_api import expect
from test_player_files import TIMEOUT, answer, ending_with
from test_site import race_of

pytestmark = pytest.mark.slow


def test_a_gold_replay_is_reviewed_and_play_on_answers_on_the_screen(lab, page, trained):
    site = ending_with(race_of(100, *["100,100,80,80"] * 4), answer(100), {"gameInformation": TIMEOUT})
    site["agents"][1]["codingamer"]["pseudo"] = "<b>Watto</b>"
    (lab.folder / "gold.json").write_text(json.dumps({"gameResult": site}))
    lab.write("review.ipynb", f'import sebulba_nb as sb\nsb.Review("gold.json", agents={str(trained)!r})')
    page.set_viewport_size({"width": 1366, "height": 768})
    lab.open(page, "review.ipynb")
    run_all(page)

    review = page.locator(".sb-review")
    expect(review).to_contain_text("<b>Watto</b>, in seat 1, timed out on turn 5.")
    expect(review).to_contain_text(f"{trained.name} is trained for Legend, so it cannot play on here.")
    button = review.get_by_role("button", name="Play on")
    button.evaluate("button => button.scrollIntoView({block: 'center'})")
    button.click()
    result = review.locator(".sb-note", has_text="from turn")
    expect(result).to_contain_text("wins")
    expect(result).to_be_in_viewport(ratio=1, timeout=5000)
    expect(review.locator(".sb-stage")).to_be_in_viewport(ratio=0.3, timeout=5000)
    plays(review.locator(".sb-player"))
