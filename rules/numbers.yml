# Numbers that reports spell out.
version: 1
words: {two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12,
  thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30,
  forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90, a hundred: 100, a thousand: 1000}
# Sizes of a loss, with phrases written as in words.yml. A single word counts only beside a time or a speed.
factors:
  1.25: a quarter (longer|slower|more time)
  1.3333: a third (longer|slower|more time), (lost|loses) a quarter of
  1.5: >-
    half as long again, (lost|loses) a third of, (drop*|fell|down) by (a|one) third,
    one and a half times (slower|longer|as long), two thirds of (the|its) (|* )@speed
  2: >-
    twice as (slow|long|much|fast), twice (the time|@slow|longer), double(d|s), double the (time|latency), halve(d|s),
    half as fast, half (|of )(|the |its )(|* )(@speed|rate|performance), (@speed|performance) ... (by|in|to) half
  3: triple(d|s), thrice as (slow|long), (a|one) third (as fast|of (the|its) (|* )(@speed|rate|performance))
  4: quadruple(d|s), (a|one) (quarter|fourth) (as fast|of (the|its) (|* )(@speed|rate|performance))
  5: (a|one) fifth (as fast|of (the|its) (|* )(@speed|rate|performance))
  10: (an|one) order of magnitude (slower|longer|worse|more), (a|one) tenth (as fast|of (the|its) (|* )(@speed|rate|performance))
  100: two orders of magnitude (slower|longer|worse|more)
# Single words that the model can point at as a factor.
fractions: {twice: 2, double: 2, doubled: 2, doubles: 2, half: 2, halved: 2, halves: 2, triple: 3, tripled: 3, third: 3,
  quarter: 4, magnitude: 10}
# Words that may be the size of a loss. What stands round them decides whether they are, and how a share is meant.
shares: {half: 0.5, a third: 0.33333, one third: 0.33333, two thirds: 0.66667, a quarter: 0.25, one quarter: 0.25,
  three quarters: 0.75, a fifth: 0.2, one fifth: 0.2, a sixth: 0.16667, an eighth: 0.125, a tenth: 0.1, one tenth: 0.1}
multiples: {twice: 2, double: 2, doubled: 2, doubles: 2, halved: 2, halves: 2, triple: 3, tripled: 3, thrice: 3, quadrupled: 4,
  one and a half times: 1.5, two and a half times: 2.5, three and a half times: 3.5, order of magnitude: 10}
# Before a second, a minute, an hour or a day.
counts: {half a: 0.5, half an: 0.5, a: 1, an: 1, one: 1}
