import pytest

from generated.accuracy import grade_sample

pytestmark = pytest.mark.full


def test_a_sample_of_generated_programs_gets_exactly_its_labels(tmp_path):
    graded = grade_sample(tmp_path, seed=1, count=20)
    assert [str(program) for program in graded if program.disagreements] == []
    assert sum(len(program.program.fails) for program in graded) > 20
