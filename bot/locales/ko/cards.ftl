# This translation is model-written.
# Spades 스페이드, suit 무늬, trick 트릭, trump 으뜸패, bid 비드, contract 계약, nil 닐,
# blind nil 블라인드 닐, bag 백, lead 선, deal 판, match 경기, table 테이블, board 게임판,
# lobby 대기실, rating 레이팅, away 자리 비움.
# Hazari 하자리, arrange and split 배치, group 묶음, Up 완료, throw 내기, round 라운드,
# Troy 트리플, Colour Run 스티플, Run 스트레이트, Colour 플러시, Pair 페어, Indi 노페어.
# No particle that changes with the sound before it (이/가, 을/를) follows a variable.

rank-name = { $rank ->
    [A] 에이스
    [K] 킹
    [Q] 퀸
    [J] 잭
    [T] 10
   *[other] { $rank }
}
rank-plural = { $rank ->
    [T] 10
   *[other] { $rank }
}
card-name = { $suit ->
    [H] 하트 { $rank }
    [D] 다이아 { $rank }
    [C] 클로버 { $rank }
   *[S] 스페이드 { $rank }
}
card-big-joker = 빅 조커
card-little-joker = 리틀 조커
suit-name = { $suit ->
    [H] 하트
    [D] 다이아
    [C] 클로버
   *[S] 스페이드
}
