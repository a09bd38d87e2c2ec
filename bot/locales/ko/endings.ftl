## Ending a match early

end-title = 경기를 끝낼까요?
leave-title = 테이블에서 나갈까요?
button-stop = 중단
button-concede = 기권
button-end-wait = 그만 기다리기
cost-stop-free = **중단**: 지금은 불이익이 없어요.
cost-stop-loss = **중단**: 패배로 기록돼요.
cost-stop-open = **중단**: 상대가 동의하면 무효예요. 상대가 떠나거나 차례를 두 번 놓치면 내 패배예요.
cost-concede = **기권**: 우리 팀의 패배예요.
cost-leave = **나가기**: 패배로 기록되고, 컴퓨터가 자리를 맡아요.
cost-end-wait = **그만 기다리기**: { $names } 님의 패배예요. 가능 시점: { $when }
cost-needs = { $names } 님의 동의가 필요해요.
concede-requested = 🏳️ { $name } 님이 기권을 제안했어요. 파트너는 `/{ $game } stop` 명령으로 동의할 수 있어요.
concede-partners = 🏳️ { $name } 님이 기권을 제안했어요. 동의하면 끝나요.
concede-yours = 🏳️ 기권을 제안했어요. 파트너의 동의가 필요해요.
stop-yours = ✋ 중단을 요청했어요. 내 패배가 될 수 있어요.
refused-other-game = 여기 테이블은 다른 게임이에요. `/{ $game }` 명령을 쓰세요.

## Claim and Break

button-claim = 남은 트릭 모두 갖기
button-break = 휴식 (3분)
on-break = ☕ { $name } 님이 휴식 중이에요. 시계는 { $when } 다시 가요.
gathering = ⏳ 모두 **내 패**를 누르면, 늦어도 { $when } 시계가 시작돼요.
refused-break-taken = 이 경기의 휴식 한 번을 이미 썼어요.
refused-clocks-stopped = 지금은 시계가 멈춰 있어요. 휴식은 나중에 쓰세요.
refused-taken-back-too-often = { $most }번까지만 무를 수 있어서 이대로 확정돼요.

## A match that waits

aside = ⏸️ **보관 중이에요.** 여기에 다른 테이블이 없을 때 **{ $button }** 버튼으로 이어 하세요.
aside-ends-free = { $when } 승패 없이 닫혀요.
aside-ends-loss = { $when } 패배로 닫혀요.
aside-title = 하던 경기가 있어요
aside-new-free = **새 경기**를 하면 이 경기는 승패 없이 끝나요.
aside-new-loss = **새 경기**를 하면 이 경기는 패배로 기록돼요.
button-resume = 이어 하기
button-new-match = 새 경기
refused-match-waiting = 보관 중인 경기가 있어요. 빈 채널에서 `/{ $game } start` 명령으로 이어 하거나 새로 시작하세요.
outage-out-of-reach = ⏸️ **일시 정지:** 차례인 플레이어에게 알릴 수 없어요. **{ $button }**를 누르면 이어져요. 아니면 { $when } 그 플레이어가 패배해요.
refused-wait-a-day = 플레이어에게 하루 동안 연락이 닿지 않아야 쓸 수 있어요.

## Warnings and reasons

covered-warning = ⚠️ 한 번 더 놓치면 지금까지 둔 수의 4분의 1을 넘어요. 그대로 끝나면 패배예요.
covered-too-much = ⚠️ 차례의 4분의 1 넘게 놓쳤어요. 이대로 끝나면 패배예요.
seat-declined = { $name } 님의 자리 신청이 거절됐어요.
refused-seat-declined = 자리 신청이 거절됐어요. 다음 경기에 참가하세요.
nobody-wins = 승자가 없어요
ended-by-boston = 한쪽이 13트릭을 모두 가져가 경기를 이겼어요.
ended-by-sets = 한쪽이 계약에 너무 여러 번 실패해 경기에 졌어요.
ended-by-target = 목표 { $score }점에 도달했어요.
ended-by-floor = 점수가 { $score }점 이하로 떨어져 경기가 끝났어요.
ended-by-deals = 마지막 판이 끝나 최고 점수가 이겨요.
ended-by-time = 경기 시간이 끝나 최고 점수가 이겨요.
lapse-thread = 닫힌 스레드의 주인인 { $name } 님은 패배로 기록돼요.
place-of-four = { $place ->
    [1] 4명 중 1위
    [2] 4명 중 2위
    [3] 4명 중 3위
   *[4] 4명 중 4위
}

## Speed, for somebody who plays alone

menu-speed = 혼자 할 때의 속도
speed-normal = 혼자 할 때 속도: 보통
speed-fast = 혼자 할 때 속도: 빠름
speed-instant = 혼자 할 때 속도: 즉시
speed-about = 낼 카드가 하나면 자동으로 내요.
away-cost = ⚠️ 끝날 때 자리에 없거나, 컴퓨터가 차례의 4분의 1 넘게 대신하면 패배예요.
cost-partner-unreached = ⚠️ 파트너가 지면 나도 져요.
cost-end-wait-places = ⚠️ 나머지는 지금 점수로 순위와 레이팅이 정해져요.
refused-resume-taken = 지금 이 채널에는 다른 테이블이 있어요: { $link } — 경기는 그대로 있어요. 빈 채널이나 스레드에서 `/{ $game } start` 명령으로 이어 하세요.
