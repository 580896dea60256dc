title: Which softmax breaks, and why
file: answers.yaml
points: 2
prompt: |
  Run your `naive_softmax` and your stable `softmax` on the scores `[-1000, -1001, -1002]`.
  **Which** of the two breaks, and **why**? Answer in a sentence or two. The points need both parts.
hints:
  - Print `math.exp(-1000)` in Python, or `Math.exp(-1000)` in JavaScript.
  - What is the total of the three exponentials, and what does softmax do with that total?
  - The stable version subtracts the largest score first. Which numbers does it pass to `exp`?
rubric:
  answer: >
    The naive one breaks. The exp of every score underflows to 0, so the total is 0 and it divides 0 by 0.
  words:
    max: max, maximum, largest, biggest, highest, top
    shift: subtract, subtraction, shift, minus, remove, trick
    naive: |
      naive, naïve, naivesoftmax, unstable, unshifted, plain, textbook, vanilla, unsafe, non|not stable
      simple|basic|original|normal|regular|raw|direct|standard version|softmax|1|implementation
      without|not|skip|omit ~ $shift, without|not|skip|omit ~ $shift ~ $max, without|not ~ $max
      without|not ~ $max $shift
    stable: |
      "stable", stabilized, safe, shifted version|softmax|1, (version, softmax, 1, "thing") $shift $max
      (version, softmax, 1, "thing") $max $shift
    breaks: |
      break, broke, broken, fail, failure, crash, nan, error, raise, throw, "dies", blow, explode, wrong, bad
      zerodivisionerror, garbage, underflow, overflow, problem, culprit, not work|survive|cope|handle
      divide 0, 0 / 0
    works: work, fine, survive, correct, right, ok, okay, succeed, handle, not (break, fail, crash)
    exp: exp, e ^, e, weight, e minus, exponential, exponent, exponentiate, exps
    zero: 0, zeros, zeroes, "nothing"
    small: small, below|beyond ~ range|smallest|minimum, tiny, little, close 0
  given: |
    softmax, version, function, implementation, score, logit, input, value, number, term, result, return
    -1000, -1001, -1002, 1000, 1001, 1002, 3, python, javascript, js, numpy, math, float, floating point
    numerically, run, code, x, ^, =, first, everything, computer, case, probability, output, negative
  never_skip: naive, "stable"
  partial: false
  ideas:
    - idea: the naive softmax is the one that breaks
      says: |
        [$naive], $naive $breaks, $naive ~ $breaks, [only $naive], $breaks $naive
        $breaks kill|hit|affect $naive, $naive ... $zero, $naive ... $breaks
        "without" ~ $max|$shift ... $zero, only $stable $works, $stable $works ... "other" $breaks
      wrong:
        - says: |
            [$stable], $stable $breaks, $breaks "is" $stable, $naive $works, [only $stable]
            $shift $max (cause, make) $breaks|$zero
          feedback: The stable softmax shifts these scores to 0, -1 and -2, and is fine. The naive one breaks.
        - says: |
            both $breaks, both 2 $breaks, [both], $naive "and" $stable $breaks, $stable "and" $naive $breaks
            both $works, ["neither"], ["none"], "neither"|"none" $breaks, [(both) same], both ~ same|identical
          feedback: Exactly one of the two breaks on these scores. Run them both.
    - idea: every exp underflows to 0, so it divides 0 by 0
      says: |
        underflow, under flow, $zero / $zero, divide|division ~ $zero, zerodivisionerror, zerodivision
        $zero division|denominator|sum|total, $zero "over" $zero, div $zero, $exp ~ $zero
        sum|total|denominator|normalizer|bottom ~ $zero, $stable ... not underflow ... $naive "does"
        not divide ~ $zero, round|flush|collapse|vanish|truncate|become|turn ~ $zero, all|everything|get $zero
        $zero everywhere, smaller|less "than" ~ smallest|minimum, $exp vanish
        not represent|store|hold ~ $small, $small ~ represent|store|float|double|fit, $small ... $zero
      wrong:
        - says: |
            overflow, over flow, infinity, inf, infinite, $exp ~ huge|enormous|gigantic|explode
            ["too" big|large|high|huge], $exp "too" big|large|high|huge
            "too" big|large|huge ~ float|store|represent|fit|handle, $exp ~ "very" big|large
          feedback: That is what happens at +1000. At -1000 exp gives a number too small for a float.
        - says: |
            (not, cannot) ~ (handle, accept, take, allow, work, support, defined, deal) ~ negative
            undefined ~ negative
            negative ~ (not allow|valid|support|accept|possible, invalid, undefined, illegal)
            negative "probability"|"probabilities"|sum|total|denominator, must|need|only ~ "positive"
            $exp "is"|"are"|become|give negative, cancel, "scores"|"logits"|"inputs" sum|add $zero, "max is" 0
            "probabilities"|sum|total|denominator "is" negative, "log of", log 0, logarithm, root
          feedback: >-
            exp of a negative score is a small positive number, and [-1, -2, -3] works. Size is the trouble.
        - says: |
            "too"|"so" close|similar, bug, not sorted, not "probabilities", slow, memory, timeout, syntax
            typo, integer, order, recursion, loop, forget ~ normalize|divide, not sum|add 1
            sum|add more|less 1, multiply $zero, $naive "subtracts" $max, [$naive] & ["it subtracts" $max]
          feedback: Look at what `math.exp(-1000)` gives.
  wrong:
    - says: |
        $stable $works, $stable $shift $max, $stable ~ not, $breaks, "other" $works, 0.6652, 0.665, 0.2447
        0.245, 0.09
      feedback: Say which one breaks, and what goes wrong inside it.
      harmless: true
  samples:
    right:
      - naive_softmax, because exp(-1000) is 0.0 and you get 0/0
      - The stable one is fine, but the one without the max trick underflows.
    wrong:
      - The naive one.
      - The naive one, because exp overflows to infinity.
      - The stable one breaks, because everything underflows to 0.
      - Both break.
