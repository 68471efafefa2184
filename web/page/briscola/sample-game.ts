export const sampleGame = `briscola record 1
players: Anna / Bruno
hands: 3h 5d 7c / 5c 2s 7s
stock: 6h 2d 6c Jc 2c 4s Qd 4h Kh 7h 3s Qc 3c Ah 5h Qs 6s 4c 7d Jh 3d Js 2h Kc Jd 4d Ad 6d As Kd Ks Qh Ac 5s
 1. 3h 2s
 2. 6h 7c
 3. 6c 2d
 4. 2c Jc
 5. 4s 4h
 6. Qd 7h
 7. 3s 5c
 8. Kh Ah
 9. 5h 5d
10. 6s 4c
11. 7s Jh
12. Qc 3c
13. 2h 7d
14. Qs Kc
15. Js 6d
16. Ad Kd
17. Jd 3d
18. Qh As
19. 5s 4d
20. Ks Ac`;
