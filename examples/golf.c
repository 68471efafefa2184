/* The duel as code golf: the last line is 75 bytes of ASCII, in GNU C89.
 *
 * f takes each creature's power, toughness and abilities (deathtouch 1 + first strike 2 +
 * indestructible 4), and returns 0 for Neither Die, 1 for 1st Dies, 2 for 2nd Dies, 3 for Both Die.
 *
 * t gets a bit for each creature that would die if the damage were simultaneous. a&2|A/2 has the
 * bit of each one that faces first strike. If that leaves any of t, only those die; else t stands.
 */
f(p,t,a,P,T,A){return(t=a<4&P>=(A%2?:t)|(A<4&p>=(a%2?:T))*2)&(a&2|A/2)?:t;}
