# How much each clue counts for or against a candidate for a fact. A candidate's score is the sum of its clues, and of
# its wording in fitted.yml. Fit that again after a change here.
#
#   needs    the score of "none of them", which a candidate must reach
#   margin   the lead over every rival that a winner needs, or how far behind the best one a second device may be
#   spread   the lead that makes one candidate 2.7 times as likely as another
#   likely   the chance from which a winner is stated, if the clues alone choose it too; below it is a doubt
#   sure     the same, for one that wins only by its wording
#   final    clues that no wording outweighs
version: 1

# What changed, with its good and its bad version. The first group counts for each of the two.
change:
  needs: 1
  spread: 1.5
  likely: 0.6
  sure: 0.88
  final: [reporters_own_program, subject_cleared, baseline_of_the_title, skips_a_certain_version, named_in_passing]
  clues:
    called_so: 3
    implied_so: 2
    called_the_opposite: -4
    implied_the_opposite: -1.5
    in_title: 1.5
    labels_figures: 1.5
    in_prose: 0.5
    installed: 0.5
    only_installed: -1.5
    good_but_the_one_installed: -1.5
    only_older: -1.25
    not_tried: -3
    named_in_passing: -8
    baseline_of_the_title: -4
    may_be_no_version: -3
    no_minor_number: -1
    only_a_build_tag: -0.25

    figures_lost: 3
    largest_step: 1.5
    figures_gained: -2
    figures_level: -2
    one_leads_to_the_other: 2.5
    two_dumps: 3
    both_installed_to_compare: 2.25
    both_only_mentioned: -1.5
    blamed_by_the_title: -2
    the_only_two_named: 1.5
    newer_is_good: -5.5
    different_forms: -2
    only_one_names_its_subject: -3
    commits: -0.5
    nothing_said_of_it: -0.75
    may_be_another_hash: -2
    searched_for: 1.5
    skips_a_certain_version: -7
    skips_a_judged_version: -7
    skips_a_likely_version: -2.5
    skips_a_named_version: -1
    goes_against_a_judged_version: -1.5
    said_to_behave_alike: -6

    main_package: 1
    subject_in_title: 1
    subject_blamed: 2
    subject_cleared: -7
    title_blames_another_subject: -3
    application: -3
    reporters_own_program: -8
    background: -2

# The size of the loss: a pair of figures, a table's ratio, or a claim in words.
slowdown:
  needs: 1
  spread: 1
  likely: 0.6
  sure: 0.9
  final: [different_places, different_work, too_large_to_believe, bare_ratio_in_a_gap, compile_time_never_mentioned,
    title_is_about_memory, title_blames_its_label]
  clues:
    table_or_steps: 5
    printed_figures: 4
    figures_in_a_sentence: 3
    progress_bar: 2
    claimed: 1.5
    worked_out_from_unread_figures: 7.5
    read_another_way: -2
    any_two_figures: -1
    unit_left_out: -3
    rounds_the_figures: -1.5
    sides_known: 3.5
    worst_of_its_kind: 1
    agrees_with_a_claim: 1.25
    far_from_every_claim: -4
    different_steps: -5.5
    different_places: 0
    different_work: -8
    title_blames_its_label: 1.5
    labels_differ: -1.5
    slower_only_in_some_cases: -6
    picked_from_many: -3.5
    loosely_worded: -2
    too_large_to_believe: -4.5
    only_a_part_of_the_time: -3
    only_the_warm_up: -3
    within_noise: -4
    too_small_for_the_words: -5
    not_what_the_title_is_about: -4
    compile_time_never_mentioned: -8
    said_as_a_gain: -0.4
    gain_of_the_bad_version: -5
    gain_of_a_feature: -5
    title_is_about_memory: -4.5
    against_another_device: -5
    bare_ratio_in_a_gap: -9
    cost_of_a_workaround: -2
    only_expected: -5
    of_another_cost: -0.25

# Several devices can be affected: each that comes within `margin` of the best is stated.
device:
  needs: 0.5
  margin: 2.75
  spread: 1.5
  sure: 0.6
  clues:
    in_title: 4
    slowest_in_figures: 2
    in_a_row_that_lost: 3
    in_form: 2.25
    named: 1.5
    has_the_problem: 1.5
    named_first: 0.25
    installed: 0.75
    only_one_named: 2
    compared_with_itself: 3.25
    integrated_beside_a_card: -3
    only_compared: -5
    said_to_be_fine: -3
    title_says_fine: -8
    fastest_in_figures: -3
    other_vendor_than_title: -5
    work_is_on_the_cpu: -7
    leads_by_the_clues: 2.5
    trails_by_the_clues: -4

# Whether the work is on the CPU. Only the first of these that holds counts.
vendor:
  needs: 0
  spread: 1.5
  sure: 0.5
  clues:
    said_to_be_on_the_cpu: 3
    script_uses_no_device: 3
    only_the_cpu_is_named: 3
    cpu_is_mentioned: -3

dtype:
  needs: 1
  margin: 0.25
  clues:
    row_that_lost: 12
    labels_worst_figure: 9
    in_title: 6
    in_prose: 4
    baseline_in_prose: 3.5
    in_code: 2.5
    default_in_code: 2
    mentioned_as_well: 1.5
    in_output: 1
    labels_a_fast_figure: -9
    ruled_out: -1

# A module's `weight` in modules.yml scales these. Each that reaches half the best score is stated.
module:
  needs: 1.3
  margin: 0
  clues:
    in_title: 6
    in_prose: 2
    in_code: 2
    labels_worst_figure: 2
    in_the_warning: 2
    lost_when_compiled: 6
    memory_grew: 6
    compared_in_title: 1.5
    only_compared: 0.5
    lost_only_in_eager: -20
