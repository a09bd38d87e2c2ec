hazari-name = 하자리
hazari-pitch = `/hazari start`: 13장을 네 묶음으로 나눠 1000점을 먼저 내는 하자리.
hazari-learn = 하자리 배우기
hazari-command = 하자리 플레이
hazari-command-start = 여기에 하자리 테이블을 열어요. 빈자리는 컴퓨터가 채워요
hazari-option-target = 승리에 필요한 점수 (기본값: 1000)
hazari-option-clock = 배치 제한 시간, 초 단위 (기본값: 90)
hazari-rules =
    ### 하자리
    네 명이 팀 없이 13장씩 받아요.
    { "**" }배치.** 패를 3, 3, 3, 4장 묶음으로 나눠 강한 순서로 놓고 **완료**를 누르세요. 뒤 묶음은 앞 묶음과 같을 수는 있어도 더 강하면 안 돼요. 마지막 묶음은 가장 좋은 세 장으로 따져요.
    { "**" }족보**(강한 순서):
    - **트리플:** 같은 숫자 세 장
    - **스티플**(스트레이트 플러시): 같은 무늬로 이어지는 세 장
    - **스트레이트:** 이어지는 세 장
    - **플러시:** 같은 무늬 세 장
    - **페어**
    - **노페어:** 그 밖의 모든 조합
    스트레이트는 A-K-Q가 가장 높고 A-2-3이 그다음이에요. K-A-2는 인정하지 않아요. 무늬에는 서열이 없어요.
    { "**" }네 라운드.** 모두 첫 묶음을 내고, 가장 강한 묶음이 나온 카드를 전부 가져가요. 똑같이 강하면 나중에 낸 쪽이 이겨요. 이긴 사람이 다음 라운드에 먼저 내요.
    { "**" }점수.** A, K, Q, J, 10은 장당 10점, 나머지는 5점으로 한 판에 360점이 걸려 있어요.
hazari-rules-win = 목표 점수에 도달한 사람 중 총점이 가장 높은 사람이 이겨요. 테이블에서 따로 정하지 않으면 목표는 1000점이에요.

hazari-kind = { $kind ->
    [troy] 트리플
    [colour-run] 스티플
    [run] 스트레이트
    [colour] 플러시
    [pair] 페어
   *[indi] 노페어
}
hazari-troy = { $ranks } 트리플
hazari-pair = { $ranks } 페어
hazari-high = { $rank } 탑 { $kind }
hazari-low-ace-run = A-2-3 { $kind }

hazari-arranging = 배치 중이에요. ✅는 완료 표시.
hazari-seat-up = { $name }, { $score }점, 완료
hazari-seat-arranging = { $name }, { $score }점, 배치 중
hazari-arrange = 👉 **두 장을 바꾸거나 완료**
hazari-picked = 👉 { $card } **대신 놓을 카드는?**
hazari-card-picked = { $card } (선택됨)
hazari-out-of-order = ⚠️ **{ $stronger }번 묶음이 { $weaker }번보다 강해요**
hazari-you-are-up = ✅ **완료!** 다른 사람을 기다려요.
hazari-menu = 추천 배치 { $count }개
hazari-redealt = { $name } 님의 재분배 요청으로 새 패를 받았어요.
button-redeal = 재분배
button-up = 완료
button-down = 완료 취소
button-fix = 순서 정리
button-undo = 되돌리기

hazari-next-round = 곧 { $number }라운드예요…
hazari-your-throw = 👉 **내가 낼 차례**
hazari-to-throw = { $name } 님이 낼 차례
button-throw = 내기
hazari-round = **{ $number }라운드:** { $name } { $points }점 획득
hazari-won-on-tie = { $group }: 먼저 낸 묶음과 같아서 나중에 낸 쪽 승리
hazari-thrown-later = 나중에 냄

refused-out-of-order = 뒤 묶음이 앞 묶음보다 강하면 안 돼요. **순서 정리**를 누른 다음 **완료**를 누르세요.
refused-all-up = 모두 완료해서 배치가 확정됐어요. 라운드를 지켜보세요.
refused-already-up = 이미 완료했어요. 배치를 바꾸려면 **완료 취소**를 누르세요.
refused-redeal-closed = 재분배는 스트레이트 이상이 없는 패일 때, 한 판에 한 번만 돼요. 이 패로 배치하세요.

hazari-tip-arrange = 처음이면 완료만 누르세요.
hazari-tip-fix = { $fix } 또는 { $undo } 버튼을 누르세요.
hazari-tip-rounds = 가장 강한 묶음이 다 가져가요.

hazari-with-ranks = { $kind } { $ranks }
hazari-beats = { $winner } 승, 다음은 { $loser }
hazari-you-took = { "**" }지난 판: 360점 중 { $points }점 획득**
hazari-round-yours = { "**" }{ $number }라운드:** 내가 { $points }점 획득
hazari-your-next = 내 다음 묶음:
