# The model solution's transcript for each of the rubric's cases. `dicegrade record` writes it.
format: 1
cases:
- |
  format: 1
  keys: 95 82 71 64 60
  --- transcript
  Score of test 1: 95
  Score of test 2: 82
  Score of test 3: 71
  Score of test 4: 64
  Score of test 5: 60
  95 earns the grade A
  82 earns the grade B
  71 earns the grade C
  64 earns the grade D
  60 earns the grade D
  Average: 74.4
- |
  format: 1
  keys: 100 0 33 47 8
  --- transcript
  Score of test 1: 100
  Score of test 2: 0
  Score of test 3: 33
  Score of test 4: 47
  Score of test 5: 8
  100 earns the grade A
  0 earns the grade F
  33 earns the grade F
  47 earns the grade F
  8 earns the grade F
  Average: 37.6
- |
  format: 1
  keys: 88 91 79 85 92
  --- transcript
  Score of test 1: 88
  Score of test 2: 91
  Score of test 3: 79
  Score of test 4: 85
  Score of test 5: 92
  88 earns the grade B
  91 earns the grade A
  79 earns the grade C
  85 earns the grade B
  92 earns the grade A
  Average: 87.0
- |
  format: 1
  keys: 90 80 70 60 59
  --- transcript
  Score of test 1: 90
  Score of test 2: 80
  Score of test 3: 70
  Score of test 4: 60
  Score of test 5: 59
  90 earns the grade A
  80 earns the grade B
  70 earns the grade C
  60 earns the grade D
  59 earns the grade F
  Average: 71.8
- |
  format: 1
  keys: 59 69 79 89 100
  --- transcript
  Score of test 1: 59
  Score of test 2: 69
  Score of test 3: 79
  Score of test 4: 89
  Score of test 5: 100
  59 earns the grade F
  69 earns the grade D
  79 earns the grade C
  89 earns the grade B
  100 earns the grade A
  Average: 79.2
- |
  format: 1
  keys: 75 0 95 65 85
  --- transcript
  Score of test 1: 75
  Score of test 2: 0
  Score of test 3: 95
  Score of test 4: 65
  Score of test 5: 85
  75 earns the grade C
  0 earns the grade F
  95 earns the grade A
  65 earns the grade D
  85 earns the grade B
  Average: 64.0
