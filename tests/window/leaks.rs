//! Judges from samples of a program's memory whether it leaks.

/// The fewest samples that can be judged.
const MIN_SAMPLES: usize = 16;
/// How many samples tell a leak from a run of first uses, which looks the same at the start.
const SAMPLES_TO_CONFIRM: usize = 80;
/// How far memory may usually rise from one sample to the next, in KiB.
const MAX_USUAL_RISE: u64 = 256;
/// How far it may rise in all after the first quarter, in KiB. Undo keeps every pasted picture.
const MAX_TOTAL_RISE: u64 = 32 * 1024;

/// What the samples say.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Sound,
    Leaks,
    TooFewSamples,
}

/// The verdict on `samples`, in KiB, which were taken at even steps of the same use.
pub(crate) fn judge(samples: &[u64]) -> Verdict {
    if samples.len() < MIN_SAMPLES {
        return Verdict::TooFewSamples;
    }
    // What a job holds for a moment is given back later, so only what stays for good is counted.
    let kept = (0..samples.len()).filter_map(|from| samples[from..].iter().min());
    let kept = Vec::from_iter(kept);

    // The first use of a page, a dialog or a font costs memory once, which the median leaves out.
    let mut rises = Vec::from_iter(kept.windows(2).map(|pair| pair[1] - pair[0]));
    rises.sort_unstable();
    let usual_rise = rises[rises.len() / 2];

    // A leak that is rare but large shows here. The last samples may yet be given back.
    let quarter = kept.len() / 4;
    let total_rise = kept[kept.len() - quarter] - kept[quarter];

    if usual_rise > MAX_USUAL_RISE || total_rise > MAX_TOTAL_RISE {
        Verdict::Leaks
    } else {
        Verdict::Sound
    }
}

/// Whether it is too soon for a verdict on `samples`: a leak goes on, and warming up does not.
pub(crate) fn needs_more(samples: &[u64]) -> bool {
    judge(samples) != Verdict::Sound && samples.len() < SAMPLES_TO_CONFIRM
}

/// The verdict on twenty samples, each `extra` KiB above 80 MiB.
fn judge_twenty(extra: impl Fn(u64) -> u64) -> Verdict {
    judge(&Vec::from_iter((0..20).map(|at| 80 * 1024 + extra(at))))
}

#[test]
fn a_slow_steady_rise_is_a_leak() {
    assert_eq!(judge_twenty(|at| at * 300), Verdict::Leaks);
}

#[test]
fn a_rise_in_a_few_large_steps_is_a_leak() {
    assert_eq!(judge_twenty(|at| at / 5 * 30_000), Verdict::Leaks);
}

#[test]
fn warming_up_a_cost_paid_once_and_a_passing_job_are_no_leak() {
    assert_eq!(judge_twenty(|at| at.min(4) * 20_000), Verdict::Sound);
    assert_eq!(judge_twenty(|at| at / 12 * 20_000), Verdict::Sound);
    assert_eq!(judge_twenty(|at| at % 4 * 5000), Verdict::Sound);
    assert_eq!(judge_twenty(|at| at / 19 * 200_000), Verdict::Sound);
}

#[test]
fn a_rise_is_followed_until_it_stops_or_is_sure_to_be_a_leak() {
    let followed = |extra: fn(u64) -> u64| {
        let mut samples = Vec::new();
        while needs_more(&samples) {
            samples.push(80 * 1024 + extra(samples.len() as u64));
        }
        judge(&samples)
    };
    assert_eq!(followed(|at| at * 300), Verdict::Leaks);
    assert_eq!(followed(|at| at.min(20) * 300), Verdict::Sound);
}

#[test]
fn too_few_samples_never_pass() {
    assert_eq!(judge(&[]), Verdict::TooFewSamples);
    assert_eq!(judge(&[1; MIN_SAMPLES - 1]), Verdict::TooFewSamples);
}
