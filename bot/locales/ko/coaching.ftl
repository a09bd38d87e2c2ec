button-hint = 힌트
button-use-hint = 힌트 쓰기
hint-warning = 💡 힌트를 쓰면 이 경기로 **레이팅이 오르지 않고**, 내려갈 수는 있어요. 쓰려면 **힌트**를 한 번 더 누르세요.
hint = 💡 **{ $move }** · { $reason }
refused-hints-are-off = 이 테이블은 힌트가 꺼져 있어요. 다음 경기 전에 **옵션**에서 켜세요.
hazari-hint = 💡 평균 점수가 가장 높을 것으로 보이는 배치예요:
hazari-hint-taken = 💡 지금 배치가 평균 점수가 가장 높을 거예요. **완료**를 누르세요.
hazari-hint-redeal = 💡 패가 약하니 재분배를 요청하는 게 좋아요.

spades-move-look = 패 보기
spades-move-bid = { $bid } 비드
spades-move-play = { $card } 내기
spades-move-pass = { $card } 넘기기

button-review = 복기
review-title = { $number }번째 판 복기
review-bidding = **비드**
review-lead = **{ $number }번째 트릭**, 내가 선
review-trick = **{ $number }번째 트릭**, { $cards } 다음
review-made = 내 선택: { $move }
review-better = 더 나은 선택: **{ $move }**
review-cost = 승률 { $percent }% 손해
review-no-mistakes = ✅ 고수가 보기에 이번 판에는 큰 실수가 없었어요.
review-basis = 그때 알 수 있었던 정보만으로 판단했어요.
spades-bid-and-took = 비드 { $bid }, 획득 { $tricks }
hazari-review-same = ✅ 고수의 배치만큼 강해요.
hazari-review-other = **고수라면 이렇게 배치했어요:**
hint-likeliest = 딸 만한 카드: { $cards }
