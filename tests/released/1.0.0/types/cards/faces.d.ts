export type Face = [
    name: string,
    layout: string,
    typeLine: string,
    text: string,
    power: string,
    toughness: string,
    colours: string
];
export declare function facesOf(card: unknown): Face[];
